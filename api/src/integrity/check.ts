import type { EntityManager } from 'typeorm';
import { FaultyFiles, usesOf } from '@api/files/faulty-files';
import type { Mend } from '@api/files/faulty-files';
import { EventRow, OrderRow } from '@api/order-core/entities';
import { withParts } from '@api/order-core/read/load-orders';
import { countUnfindableCustomers } from '@api/order-core/search/customer-index';
import { wronglyIndexed } from '@api/order-core/search/search-index';
import { databaseIsUnreachable } from '@api/platform/database/failures';
import { query, queryNumber, selectRows, sql } from '@api/platform/database/rows';
import type { Platform } from '@api/platform/platform.module';
import { customerFaults } from './customer-faults';
import { doorFaultsOf, withSchedules } from './door-faults';
import { labelFaults } from './label-faults';
import { ledgerFaults } from './ledger-faults';
import { moneyFaults } from './money-faults';
import { faultsOf } from './order-faults';
import { progressFaults } from './progress-faults';

type Report = (problem: string) => void;

const ORDERS_PER_PAGE = 500;

/** MySQL checks its own pages as it reads them. */
async function checkSqliteFile(view: EntityManager, report: Report) {
  const pages = await query<{ integrity_check: string }>(view, sql`PRAGMA integrity_check`);
  for (const { integrity_check: finding } of pages) {
    if (finding !== 'ok') report(`The SQLite file is damaged: ${finding}.`);
  }
  const orphans = await query<{ table: string; rowid: number; parent: string }>(
    view,
    sql`PRAGMA foreign_key_check`,
  );
  for (const { table, rowid, parent } of orphans) {
    report(`Row ${rowid} of ${table} refers to a row of ${parent} that is gone.`);
  }
}

/** Halves a page that cannot be read, so that one broken order does not hide the others. */
async function checkPage(view: EntityManager, orders: OrderRow[], report: Report): Promise<void> {
  try {
    const receipts = await selectRows(
      view,
      EventRow,
      sql`WHERE order_id IN (${orders.map(({ id }) => id)}) AND type = 'inbound_recorded'`,
    );
    const money = await moneyFaults(view, orders);
    const records = await withParts(view, orders);
    const problems = records.flatMap((record) => {
      const { id, order_number } = record.order;
      const own = receipts.filter((event) => event.order_id === id);
      return [...faultsOf(record, own), ...(money.get(id) ?? [])].map(
        (fault) => `Order ${order_number} ${fault}.`,
      );
    });
    for (const record of await withSchedules(view, records)) {
      const faults = await doorFaultsOf(view, record);
      problems.push(...faults.map((fault) => `Order ${record.order.order_number} ${fault}.`));
    }
    problems.forEach((problem) => report(problem));
  } catch (error) {
    if (databaseIsUnreachable(error)) throw error;
    if (orders.length <= 1) {
      return report(`Order ${orders[0]?.order_number} cannot be read (${String(error)}).`);
    }
    await checkPage(view, orders.slice(0, orders.length >> 1), report);
    await checkPage(view, orders.slice(orders.length >> 1), report);
  }
}

function reportUnfindable(report: Report, count: number, what: string): void {
  if (count > 0)
    report(`The search index is wrong for ${count} of the ${what}. Run "doorflow reindex".`);
}

async function checkOrders(view: EntityManager, report: Report): Promise<number> {
  let count = 0;
  const unfindable: number[] = [];
  for (let lastId: number | undefined = 0; lastId !== undefined;) {
    const page: OrderRow[] = await selectRows(
      view,
      OrderRow,
      sql`WHERE id > ${lastId} ORDER BY id LIMIT ${ORDERS_PER_PAGE}`,
    );
    await checkPage(view, page, report);
    unfindable.push(
      ...(await wronglyIndexed(
        view,
        page.map(({ id }) => id),
      )),
    );
    count += page.length;
    lastId = page.at(-1)?.id;
  }
  reportUnfindable(report, unfindable.length, 'orders');
  const numbered = await queryNumber(
    view,
    sql`SELECT SUM(last_number - skipped) FROM order_counters`,
  );
  if (numbered !== count) {
    report(`${numbered} order numbers were given out, but there are ${count} orders.`);
  }
  return count;
}

async function checkFiles(view: EntityManager, files: FaultyFiles, report: Report, mend?: Mend) {
  const { count, faults } = await files.search(view, mend);
  for (const [checksum, fault] of Object.entries(faults)) {
    const [use] = await usesOf(view, [checksum]);
    const path = files.store.pathOf(checksum);
    const holder = use?.order_number ? `order ${use.order_number}` : "a payment's slip";
    report(`File ${path} (${use?.name}, ${holder}) ${fault}.`);
  }
  return { files: count, faultyFiles: Object.keys(faults).length };
}

/**
 * Reports each problem as it is found, and returns how much was checked. People may keep working
 * meanwhile.
 */
export const checkEverything = ({ database, settings }: Platform, report: Report, mend?: Mend) =>
  database.readAtOneMoment(async (view) => {
    if (database.engine === 'sqlite') await checkSqliteFile(view, report);
    for (const fault of await customerFaults(view)) report(fault);
    reportUnfindable(report, await countUnfindableCustomers(view), 'customers');
    for (const fault of await ledgerFaults(view)) report(fault);
    for (const fault of await labelFaults(view)) report(fault);
    for (const fault of await progressFaults(view)) report(fault);
    return {
      orders: await checkOrders(view, report),
      ...(await checkFiles(view, new FaultyFiles(settings), report, mend)),
    };
  });
