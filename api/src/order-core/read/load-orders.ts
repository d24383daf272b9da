import type { EntityManager } from 'typeorm';
import { selectByIds } from '@api/platform/database/rows';
import {
  AttachmentRow,
  CustomerRow,
  InboundBatchRow,
  LabelRangeRow,
  MovementRow,
  OrderItemRow,
  OrderRow,
  OutboundBatchRow,
  OutboundItemRow,
} from '../entities';
import { allProductTypes, peopleByIds } from './load-orders.queries';
import { OrderRecord, orderNotFound } from './order-record';

const idsOf = (rows: { id: number }[]) => rows.map((row) => row.id);
export const byId = <T extends { id: number }>(rows: T[]) =>
  new Map(rows.map((row) => [row.id, row]));

/** Gives a look-up of the rows that hold a value in one column. */
export function groupedBy<T>(rows: T[], column: keyof T): (value: number) => T[] {
  const groups = new Map<unknown, T[]>();
  for (const row of rows) {
    const group = groups.get(row[column]);
    if (group) group.push(row);
    else groups.set(row[column], [row]);
  }
  return (value) => groups.get(value) ?? [];
}

export async function loadPeople(manager: EntityManager, ids: (number | null)[]) {
  return byId(await peopleByIds(manager, [...new Set(ids)]));
}

const peopleOn = (order: OrderRow) => [
  order.user_id,
  order.owner_id,
  ...(order.open_mentions ?? []).flatMap((one) => [
    one.user_id,
    one.by_id,
    one.addressee_id ?? null,
  ]),
  order.hold?.user_id ?? null,
  order.open_change_request?.user_id ?? null,
  order.technically_reviewed_by,
  order.order_placement_reviewed_by,
  order.production_sheet_uploaded_by,
  order.production_started_by,
  order.progress?.user_id ?? null,
  order.inbound_completed_by,
  order.outbound_completed_by,
];

/** Completes order rows into records, in a number of queries that does not grow with them. */
export async function withParts(
  manager: EntityManager,
  orders: OrderRow[],
): Promise<OrderRecord[]> {
  if (orders.length === 0) return [];
  const ids = idsOf(orders);
  const items = await selectByIds(manager, OrderItemRow, 'order_id', ids);
  const inbound = await selectByIds(manager, InboundBatchRow, 'order_id', ids);
  const stocked = [...new Set(inbound.map((batch) => batch.order_id))];
  const outbound = await selectByIds(manager, OutboundBatchRow, 'order_id', stocked);
  const movements = await selectByIds(manager, MovementRow, 'order_id', stocked);
  const requested = await selectByIds(manager, OutboundItemRow, 'batch_id', idsOf(outbound));
  const ranges = await selectByIds(manager, LabelRangeRow, 'batch_id', idsOf(outbound));
  const attachments = await selectByIds(manager, AttachmentRow, 'order_id', ids);
  const productTypes = byId(await allProductTypes(manager));
  const customerIds = [...new Set(orders.flatMap((order) => order.customer_id ?? []))];
  const customers = await selectByIds(manager, CustomerRow, 'id', customerIds);
  const people = await loadPeople(manager, [
    ...orders.flatMap(peopleOn),
    ...customers.map((customer) => customer.hold?.user_id ?? null),
    ...[...inbound, ...outbound, ...movements].map((row) => row.user_id),
    ...outbound.flatMap((batch) => [batch.owner_id, batch.decided_by, batch.withdrawn_by]),
  ]);

  const receivedIn = groupedBy(
    movements.filter(({ quantity }) => quantity > 0),
    'inbound_batch_id',
  );
  const requestedIn = groupedBy(requested, 'batch_id');
  const rangesIn = groupedBy(ranges, 'batch_id');
  const of = {
    customer: groupedBy(customers, 'id'),
    items: groupedBy(items, 'order_id'),
    attachments: groupedBy(attachments, 'order_id'),
    movements: groupedBy(movements, 'order_id'),
    inbound: groupedBy(inbound, 'order_id'),
    outbound: groupedBy(outbound, 'order_id'),
  };
  return orders.map(
    (order) =>
      new OrderRecord(order, {
        items: of.items(order.id),
        attachments: of.attachments(order.id),
        movements: of.movements(order.id),
        inbound: of.inbound(order.id).map((batch) => ({ ...batch, lines: receivedIn(batch.id) })),
        outbound: of
          .outbound(order.id)
          .map((batch) => ({ ...batch, lines: requestedIn(batch.id) })),
        ranges: of.outbound(order.id).flatMap((batch) => rangesIn(batch.id)),
        customer: order.customer_id === null ? undefined : of.customer(order.customer_id)[0],
        people,
        productTypes,
      }),
  );
}

export async function recordOf(manager: EntityManager, order: OrderRow): Promise<OrderRecord> {
  const [record] = await withParts(manager, [order]);
  if (!record) throw orderNotFound();
  return record;
}

/** Makes the record of an order that has just been inserted, and so has no parts to read. */
export const blankRecordOf = async (manager: EntityManager, order: OrderRow) =>
  new OrderRecord(order, {
    items: [],
    attachments: [],
    movements: [],
    inbound: [],
    outbound: [],
    ranges: [],
    customer: undefined,
    people: await loadPeople(manager, peopleOn(order)),
    productTypes: byId(await allProductTypes(manager)),
  });

/** Loads the orders with these ids, even deleted ones. */
export const loadOrders = async (manager: EntityManager, ids: number[]): Promise<OrderRecord[]> =>
  withParts(manager, await selectByIds(manager, OrderRow, 'id', ids));

export async function loadOrder(
  manager: EntityManager,
  id: number,
  { evenIfDeleted = false } = {},
): Promise<OrderRecord> {
  const [order] = await selectByIds(manager, OrderRow, 'id', [id]);
  if (!order || (order.deleted && !evenIfDeleted)) throw orderNotFound();
  return recordOf(manager, order);
}
