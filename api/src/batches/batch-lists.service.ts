import { Injectable } from '@nestjs/common';
import { IsNull, Not } from 'typeorm';
import { trucksAmong } from '@contract';
import type { InboundBatch, OutboundBatch, OutboundSummary } from '@contract';
import { FileLinks } from '@api/files/file-links';
import { OutboundBatchRow } from '@api/order-core/entities';
import {
  presentInbound,
  presentOutbound,
  presentOutboundSummary,
} from '@api/order-core/present/present-batches';
import { loadOrder, loadOrders } from '@api/order-core/read/load-orders';
import { batchNotFound } from '@api/order-core/read/order-record';
import type { OrderRecord } from '@api/order-core/read/order-record';
import { namesRevision, revisionsOf } from '@api/order-core/read/revisions.queries';
import { Calendar } from '@api/platform/calendar';
import { Database } from '@api/platform/database/database';
import type { PagedRows, Sort, Window } from '@api/platform/paged-lists';
import { WaitingTodos } from '@api/todos/waiting-todos';
import type { Actor } from '@api/users/actor';
import { findBatches } from './batch-lists.queries';
import type { BatchSelection, BatchTable } from './batch-lists.queries';

export const LATEST_FIRST: Sort = ['id', 'DESC'];
export const EARLIEST_FIRST: Sort = ['id', 'ASC'];

@Injectable()
export class BatchListsService {
  constructor(
    private readonly database: Database,
    private readonly todos: WaitingTodos,
    private readonly links: FileLinks,
    private readonly calendar: Calendar,
  ) {}

  inbound(selection: BatchSelection, window: Window): Promise<PagedRows<InboundBatch>> {
    return this.list('inbound_batches', selection, window, (record, id) =>
      presentInbound(record, record.inboundBatch(id)),
    );
  }

  async outbound(
    actor: Actor,
    selection: BatchSelection,
    window: Window,
  ): Promise<PagedRows<OutboundBatch | OutboundSummary>> {
    const linkTo = this.links.madeFor(actor);
    const { duty, view } = selection.filter ?? {};
    const among = duty?.length ? (await this.todos.idsBehind(actor, duty)).batches : undefined;
    const present = view ? presentOutboundSummary : presentOutbound;
    return this.list('outbound_batches', { ...selection, among }, window, (record, id) =>
      present(record, record.outboundBatch(id), linkTo),
    );
  }

  async waitingTrucks(): Promise<number[][]> {
    const loaded = await this.database.read.find(OutboundBatchRow, {
      select: { id: true, vehicle: true, outbound_at: true },
      where: { approval_status: 'pending', vehicle: Not(IsNull()) },
    });
    return trucksAmong(
      loaded
        .toSorted((a, b) => a.id - b.id)
        .map(({ id, vehicle, outbound_at }) => ({
          id,
          vehicle: vehicle ?? '',
          day: this.calendar.dayOf(outbound_at),
        })),
    );
  }

  /** An unknown order is a 404, not an empty list. */
  async ofOrder(order_id: number): Promise<BatchSelection> {
    await loadOrder(this.database.read, order_id);
    return { filter: { order_id }, sort: EARLIEST_FIRST };
  }

  async oneOutbound(actor: Actor, id: number): Promise<OutboundBatch | OutboundSummary> {
    const { rows } = await this.outbound(actor, { filter: { id: [id] } }, { offset: 0, limit: 1 });
    const [batch] = rows;
    if (!batch) throw batchNotFound();
    return batch;
  }

  private async list<Batch>(
    table: BatchTable,
    selection: BatchSelection,
    window: Window,
    present: (record: OrderRecord, id: number) => Batch,
  ): Promise<PagedRows<Batch>> {
    const { read } = this.database;
    const { q, lacks } = selection.filter ?? {};
    const mayReadHistory = q || lacks || selection.sort?.[0] === 'due_date';
    const reader = mayReadHistory ? this.database.scan(lacks ? 'report' : 'search', window) : read;
    const { rows, total } = await findBatches(
      reader,
      table,
      { ...selection, sort: selection.sort ?? LATEST_FIRST },
      window,
    );
    const orderIds = [...new Set(rows.map((batch) => batch.order_id))];
    const build = async () => {
      const records = await loadOrders(read, orderIds);
      return rows.flatMap((batch) =>
        records
          .filter(({ order }) => order.id === batch.order_id)
          .map((record) => present(record, batch.id)),
      );
    };
    if (!selection.filter?.view || !window.polledRows) return { rows: await build(), total };
    // Whatever changes a batch moves its order's revision.
    const revisions = [await revisionsOf(read, orderIds), await namesRevision(read)];
    const state = [rows, total, revisions, selection.trucks];
    return { rows: await window.polledRows(state, build), total };
  }
}
