import type { INestApplicationContext } from '@nestjs/common';
import type { EntityManager, ObjectLiteral } from 'typeorm';
import { addDays } from '@contract';
import {
  AttachmentRow,
  EventRow,
  InboundBatchRow,
  MovementRow,
  OrderItemRow,
  OrderRow,
  OutboundBatchRow,
  OutboundItemRow,
} from '@api/order-core/entities';
import type { TypeQuantity } from '@api/order-core/entities';
import { withParts } from '@api/order-core/read/load-orders';
import type { OrderRecord } from '@api/order-core/read/order-record';
import { buildIndex } from '@api/order-core/search/search-index';
import { withDerivedColumns } from '@api/order-core/write/derive';
import { orderNumber } from '@api/order-core/write/order-numbers';
import { Calendar } from '@api/platform/calendar';
import { DAY, later } from '@api/platform/clock';
import { Database } from '@api/platform/database/database';
import {
  insertMany,
  queryNumber,
  selectByIds,
  selectRows,
  sql,
  verbatim,
} from '@api/platform/database/rows';
import { refreshStatistics } from '@api/platform/database/tables';
import { HistoryMoney } from './history-money';
import { project } from './projects';

// History is copies of the demo's finished orders, moved into the past. The write path would take
// an hour over a hundred thousand of them.

const ORDERS_PER_TRANSACTION = 2000;

/** Parents before children. */
const TABLES = [
  OrderRow,
  OrderItemRow,
  InboundBatchRow,
  OutboundBatchRow,
  OutboundItemRow,
  MovementRow,
  AttachmentRow,
  EventRow,
] as const;
type Table = (typeof TABLES)[number];
type Rows = Map<Table, ObjectLiteral[]>;

async function rowsOf(manager: EntityManager, { order, parts }: OrderRecord): Promise<Rows> {
  // Money is not copied.
  const rows: Rows = new Map([[OrderRow, [{ ...order, has_amount: false }]]]);
  for (const table of TABLES.slice(1)) {
    const [column, ids] =
      table === OutboundItemRow
        ? ['batch_id', parts.outbound.map(({ id }) => id)]
        : ['order_id', [order.id]];
    rows.set(table, await selectByIds<ObjectLiteral>(manager, table, column, ids));
  }
  return rows;
}

const PARENT_OF: Record<string, Table | undefined> = {
  order_id: OrderRow,
  inbound_batch_id: InboundBatchRow,
  outbound_batch_id: OutboundBatchRow,
  batch_id: OutboundBatchRow,
};

function copyOf(original: Rows, lastIds: Map<Table, number>, shift: number, scale: number): Rows {
  const newIds = new Map<Table, Map<unknown, number>>();
  for (const [table, rows] of original) {
    const last = lastIds.get(table) ?? 0;
    newIds.set(table, new Map(rows.map((row, index) => [row.id, last + index + 1])));
    lastIds.set(table, last + rows.length);
  }
  const idIn = (table: Table, id: unknown) => newIds.get(table)?.get(id) ?? null;
  const scaled = (line: TypeQuantity) => ({ ...line, quantity: line.quantity * scale });
  const detailsOf = ({ details: { batch, file_ids, ...rest } }: EventRow) => ({
    ...rest,
    file_ids: file_ids?.map((id) => idIn(AttachmentRow, id)),
    batch: batch && {
      ...batch,
      id: idIn(batch.direction === 'inbound' ? InboundBatchRow : OutboundBatchRow, batch.id),
      lines: batch.lines.map(scaled),
    },
  });

  const copyRow = (table: Table, row: ObjectLiteral) => {
    const copy = { ...row };
    for (const column in row) {
      const value: unknown = row[column];
      const parent = column === 'id' ? table : PARENT_OF[column];
      if (parent) copy[column] = idIn(parent, value);
      else if (value instanceof Date) copy[column] = later(value, shift);
      else if (column === 'quantity') copy[column] = Number(value) * scale;
      else if (column === 'details') copy[column] = detailsOf(row as EventRow);
    }
    return copy;
  };
  return new Map(
    [...original].map(([table, rows]) => [table, rows.map((row) => copyRow(table, row))]),
  );
}

export interface HistoryOptions {
  days?: number;
  /** With any, the history belongs to this many new customers, and has settled money. */
  customers?: number;
}

export async function addHistory(
  app: INestApplicationContext,
  count: number,
  { days: spanDays = 3650, customers = 0 }: HistoryOptions,
): Promise<void> {
  const database = app.get(Database);
  const { read } = database;
  const tableName = (table: Table) => read.dataSource.getMetadata(table).tableName;
  const finished = await selectRows(
    read,
    OrderRow,
    sql`WHERE unfinished = 0 AND cancelled = 0 ORDER BY id LIMIT 4`,
  );
  const originals: { record: OrderRecord; rows: Rows }[] = [];
  for (const record of await withParts(read, finished))
    originals.push({ record, rows: await rowsOf(read, record) });
  const lastIds = new Map<Table, number>();
  for (const table of TABLES) {
    lastIds.set(
      table,
      await queryNumber(read, sql`SELECT MAX(id) FROM ${verbatim(tableName(table))}`),
    );
  }

  const calendar = app.get(Calendar);
  const money = customers
    ? await database.write((transaction) =>
        HistoryMoney.withDealers(transaction, calendar, customers),
      )
    : undefined;
  const end = Number(finished[0]?.created_at) - 2 * DAY;
  const counters = new Map<string, number>();
  function copyNumber(index: number): Rows[] {
    const original = originals[index % originals.length];
    if (!original) return [];
    const { order, stock } = original.record;
    const createdAt = new Date(end - Math.round(spanDays * DAY * (1 - index / count)));
    const day = calendar.dayOf(createdAt);
    const number = (counters.get(day) ?? 0) + 1;
    counters.set(day, number);
    const scale = 1 + (index % 9);
    const copy = copyOf(
      original.rows,
      lastIds,
      Number(createdAt) - Number(order.created_at),
      scale,
    );
    const { project_name, ordered_by } = project(index * 13);
    const renamed = {
      ...(copy.get(OrderRow)?.[0] as OrderRow),
      order_number: orderNumber(day, number),
      due_date: addDays(day, 30),
      promised_date: addDays(day, 30),
      project_name,
      ordered_by,
      ...money?.fieldsOf(index),
    };
    const derived = withDerivedColumns(renamed, stock);
    return [copy.set(OrderRow, [{ ...derived, total_quantity: derived.total_quantity * scale }])];
  }

  for (let start = 0; start < count; start += ORDERS_PER_TRANSACTION) {
    const length = Math.min(ORDERS_PER_TRANSACTION, count - start);
    const copies = Array.from({ length }, (_, offset) => start + offset).flatMap(copyNumber);
    await database.write(async (transaction) => {
      for (const table of TABLES) {
        await insertMany(
          transaction,
          tableName(table),
          copies.flatMap((copy) => copy.get(table) ?? []),
        );
      }
      await money?.settle(
        transaction,
        copies.flatMap((copy) => copy.get(OrderRow) as OrderRow[]),
      );
    });
  }
  if (money) await database.write((transaction) => money.finish(transaction));
  const days = [...counters].map(([day, last_number]) => ({ day, last_number }));
  await database.write((transaction) => insertMany(transaction, 'order_counters', days));
  await buildIndex(database, console.error);
  await refreshStatistics(read);
}
