import { Injectable } from '@nestjs/common';
import { foldText } from '../../contract';
import type { BatchFilter, InboundBatch, OutboundBatch } from '../../contract';
import { FileLinks } from '../files/file-links';
import { loadOrder, loadOrders } from '../order-core/read/load-orders';
import { DELETED_IDS } from '../order-core/read/order-filters';
import { batchNotFound } from '../order-core/read/order-record';
import type { OrderRecord } from '../order-core/read/order-record';
import { presentInbound, presentOutbound } from '../order-core/present/present-batches';
import type { Period } from '../platform/calendar';
import { Database } from '../platform/database/database';
import { allOf, query, queryNumber, sql, verbatim } from '../platform/database/rows';
import { limitTo, mapRows, orderBy } from '../platform/paged-lists';
import type { PagedRows, Sort, Window } from '../platform/paged-lists';
import type { Actor } from '../users/actor';

export const LATEST_FIRST: Sort = ['id', 'DESC'];
export const EARLIEST_FIRST: Sort = ['id', 'ASC'];

export interface BatchSelection {
  filter?: BatchFilter;
  decidedIn?: Period;
  sort?: Sort;
}

@Injectable()
export class BatchListsService {
  constructor(
    private readonly database: Database,
    private readonly links: FileLinks,
  ) {}

  async inbound(selection: BatchSelection, window: Window): Promise<PagedRows<InboundBatch>> {
    const found = await this.find('inbound_batches', selection, window);
    return mapRows(found, ({ record, id }) => presentInbound(record, record.inboundBatch(id)));
  }

  async outbound(
    actor: Actor,
    selection: BatchSelection,
    window: Window,
  ): Promise<PagedRows<OutboundBatch>> {
    const linkTo = this.links.madeFor(actor);
    const found = await this.find('outbound_batches', selection, window);
    return mapRows(found, ({ record, id }) =>
      presentOutbound(record, record.outboundBatch(id), linkTo),
    );
  }

  /** An unknown order is a 404, not an empty list. */
  async ofOrder(order_id: number): Promise<BatchSelection> {
    await loadOrder(this.database.read, order_id);
    return { filter: { order_id }, sort: EARLIEST_FIRST };
  }

  async one<Batch>(
    id: number,
    list: (selection: BatchSelection, window: Window) => Promise<PagedRows<Batch>>,
  ) {
    const {
      rows: [batch],
    } = await list({ filter: { id: [id] } }, { offset: 0, limit: 1 });
    if (!batch) throw batchNotFound();
    return batch;
  }

  private async find(
    table: 'inbound_batches' | 'outbound_batches',
    { filter = {}, decidedIn, sort = LATEST_FIRST }: BatchSelection,
    window: Window,
  ): Promise<PagedRows<{ record: OrderRecord; id: number }>> {
    const { read, scan } = this.database;
    const { id, q, order_id, approval_status, user_id } = filter;
    const text = q && foldText(q);
    const finder = text ? scan : read;
    const source = sql`${verbatim(table)} batch WHERE ${allOf([
      sql`order_id NOT IN (${DELETED_IDS})`,
      id && sql`batch.id IN (${id})`,
      decidedIn && sql`decided_at >= ${decidedIn.start} AND decided_at < ${decidedIn.end}`,
      order_id !== undefined && sql`batch.order_id = ${order_id}`,
      user_id !== undefined && sql`batch.user_id = ${user_id}`,
      approval_status?.length ? sql`batch.approval_status IN (${approval_status})` : undefined,
      !!text &&
        sql`INSTR(batch.search_number, ${text}) > 0 OR
            (SELECT INSTR(search_all, ${text}) FROM orders WHERE orders.id = order_id) > 0`,
    ])}`;
    const found = await query<{ id: number; order_id: number }>(
      finder,
      sql`SELECT batch.id, order_id FROM ${source} ORDER BY ${orderBy('batch', sort)} ${limitTo(window)}`,
    );
    const records = await loadOrders(read, [...new Set(found.map((batch) => batch.order_id))]);
    return {
      rows: found.flatMap((batch) =>
        records
          .filter(({ order }) => order.id === batch.order_id)
          .map((record) => ({ record, id: batch.id })),
      ),
      total: await queryNumber(finder, sql`SELECT COUNT(*) FROM ${source}`),
    };
  }
}
