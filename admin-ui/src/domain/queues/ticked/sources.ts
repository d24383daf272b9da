import type { Order, OrderBrief, OutboundBatch } from '@contract';
import { api } from '@/shared/api/api';

/** Where the whole records behind ticked rows come from. Spread one to read more with each row. */
export interface TickedSource<Row> {
  noun: string;
  /** Leaves out a record that has been deleted. */
  read: (ids: number[]) => Promise<Row[]>;
  orderOf: (row: Row) => Pick<OrderBrief, 'id' | 'order_number' | 'project_name' | 'customer'>;
  /** Given when the command sends the batch's version, and not the order's. */
  batchOf?: (row: Row) => OutboundBatch;
}

const IDS_IN_A_READ = 100;

async function readMany<Row>(resource: string, ids: number[]): Promise<Row[]> {
  const rows: Row[] = [];
  for (let from = 0; from < ids.length; from += IDS_IN_A_READ) {
    const filter = JSON.stringify({ id: ids.slice(from, from + IDS_IN_A_READ) });
    rows.push(...(await api.get<Row[]>(`resources/${resource}`, { filter })));
  }
  return rows;
}

export const TICKED_ORDERS: TickedSource<Order> = {
  noun: '订单',
  read: (ids) => readMany('orders', ids),
  orderOf: (order) => order,
};

export const TICKED_BATCHES: TickedSource<OutboundBatch> = {
  noun: '批次',
  read: (ids) => readMany('outbound-batches', ids),
  orderOf: (batch) => batch.order,
  batchOf: (batch) => batch,
};
