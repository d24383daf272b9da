import { IsNull, Not } from 'typeorm';
import type { EntityManager } from 'typeorm';
import { customerKey, foldText } from '@contract';
import type { planWorkbook } from '@contract';
import { selectOpenings } from '@api/money/dues.queries';
import { CustomerRow, DoorMovementRow, DoorRow, EventRow } from '@api/order-core/entities';
import { groupedBy, withParts } from '@api/order-core/read/load-orders';
import { MoneyEntries, loadMoneyOfOrders } from '@api/order-core/read/money-entries';
import { balanceOf } from '@api/order-core/read/money-sums.queries';
import type { OrderRecord } from '@api/order-core/read/order-record';
import { selectByIds } from '@api/platform/database/rows';
import { digestOf } from '@api/platform/digest';
import { UserRow } from '@api/users/entities';
import type { RoleRow } from '@api/users/entities';
import { loadMembers, lockAdminWrites } from '@api/users/members';
import { letReadsFinish } from './progress';
import {
  importedUnpaidOf,
  lockCustomers,
  lockOrders,
  namesByKeys,
  ordersByKeys,
  sumsOfCustomers,
} from './stored.queries';

// What the database already has of the people, customers and orders that a workbook names. It is
// read in a fixed number of queries.

export type Workbook = ReturnType<typeof planWorkbook<RoleRow>>;

export interface StoredCustomer {
  row: CustomerRow;
  /** The first opening balance in fen, and each correction of it. */
  openings: number[];
  balance: number;
  /** What the orders that were imported before had unpaid. Later payments do not change it. */
  importedUnpaid: number;
}

export interface StoredOrder {
  record: OrderRecord;
  money: MoneyEntries;
  /** The fields that the timeline shows an edit of. One that is empty was then emptied on purpose. */
  edited: Set<string>;
  doors: DoorRow[];
  /** The stock that was placed on the door lines when they were added. */
  placed: DoorMovementRow[];
}

export const importKey = (legacyNumber: string) => digestOf(foldText(legacyNumber));

function namedCustomers(manager: EntityManager, { customers, orders }: Workbook) {
  const names = [
    ...customers.map(({ name }) => name),
    ...orders.flatMap(({ details }) => details.customer ?? []),
  ];
  return namesByKeys(manager, [...new Set(names.map(customerKey))].map(digestOf));
}

function namedOrders(manager: EntityManager, { orders, schedules }: Workbook) {
  const numbers = [...orders, ...schedules.values()].map((one) => importKey(one.legacy_number));
  return ordersByKeys(manager, [...new Set(numbers)]);
}

/** Locks the stored records that the import may fill in: users, then customers, then orders. */
export async function lockStored(transaction: EntityManager, workbook: Workbook): Promise<void> {
  // Sign-ins wait for this lock too, so it is taken only when users are listed.
  if (workbook.users.length > 0) await lockAdminWrites(transaction);
  // A merge that ends before the lock is taken leads a name to another customer.
  for (const locked = new Set<number>(); ;) {
    const ids = (await namedCustomers(transaction, workbook)).map((name) => name.customer_id);
    if (ids.every((id) => locked.has(id))) break;
    await lockCustomers(transaction, ids);
    for (const id of ids) locked.add(id);
  }
  const orders = await namedOrders(transaction, workbook);
  await lockOrders(
    transaction,
    orders.map(({ id }) => id),
  );
}

async function loadOrders(manager: EntityManager, workbook: Workbook) {
  const records = await withParts(manager, await namedOrders(manager, workbook));
  const ids = records.map(({ order }) => order.id);
  const scheduled = records
    .filter(({ order }) => workbook.schedules.has(foldText(order.legacy_number)))
    .map(({ order }) => order.id);
  const money = await loadMoneyOfOrders(manager, ids);
  const eventsOf = groupedBy(await selectByIds(manager, EventRow, 'order_id', ids), 'order_id');
  await letReadsFinish();
  const doorsOf = groupedBy(await selectByIds(manager, DoorRow, 'order_id', scheduled), 'order_id');
  const movements = await selectByIds(manager, DoorMovementRow, 'order_id', scheduled);
  const placedOn = groupedBy(
    movements.filter(({ kind }) => kind === 'opening'),
    'order_id',
  );
  return new Map(
    records.map((record): [string, StoredOrder] => {
      const { id, legacy_number } = record.order;
      const edits = eventsOf(id).flatMap(({ details }) => details.changes ?? []);
      return [
        foldText(legacy_number),
        {
          record,
          money: money.get(id) ?? new MoneyEntries([]),
          edited: new Set(edits.map(({ field }) => field)),
          doors: doorsOf(id)
            .filter(({ removed }) => !removed)
            .sort((a, b) => a.position - b.position),
          placed: placedOn(id),
        },
      ];
    }),
  );
}

async function loadCustomers(manager: EntityManager, ids: number[]) {
  const openingsOf = groupedBy(await selectOpenings(manager, ids), 'customer_id');
  const sumsOf = groupedBy(await sumsOfCustomers(manager, ids), 'customer_id');
  const importedOf = groupedBy(await importedUnpaidOf(manager, ids), 'customer_id');
  return new Map(
    (await selectByIds(manager, CustomerRow, 'id', ids)).map((row): [number, StoredCustomer] => [
      row.id,
      {
        row,
        openings: openingsOf(row.id).map(({ ordered }) => ordered),
        balance: sumsOf(row.id).map(balanceOf)[0] ?? 0,
        importedUnpaid: importedOf(row.id)[0]?.unpaid ?? 0,
      },
    ]),
  );
}

export async function loadStored(manager: EntityManager, workbook: Workbook) {
  const names = await namedCustomers(manager, workbook);
  const orders = await loadOrders(manager, workbook);
  const customerIds = new Set([
    ...names.map(({ customer_id }) => customer_id),
    ...[...orders.values()].flatMap(({ record }) => record.order.customer_id ?? []),
  ]);
  return {
    members: await loadMembers(manager),
    deletedUsers: await manager.findBy(UserRow, { archived_at: Not(IsNull()) }),
    /** The customers' ids, by the key of each of their present and former names. */
    customerIds: new Map(names.map(({ search_name, customer_id }) => [search_name, customer_id])),
    customers: await loadCustomers(manager, [...customerIds]),
    /** The orders that were imported before, by their folded old number. */
    orders,
  };
}
export type Stored = Awaited<ReturnType<typeof loadStored>>;
