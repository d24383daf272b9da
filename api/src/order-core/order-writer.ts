import { Injectable } from '@nestjs/common';
import type { EntityManager, ObjectType } from 'typeorm';
import { WORKFLOW, isEntitled, keysOf, obstacleTo } from '../../contract';
import type { Action } from '../../contract';
import { FileStore } from '../files/file-store';
import { Calendar } from '../platform/calendar';
import { Clock } from '../platform/clock';
import { Database } from '../platform/database/database';
import { insertRow, query, selectByIds, sql } from '../platform/database/rows';
import { Refusal, forbidden, wrongState } from '../platform/refusal';
import { obeysStockRule, withDerivedColumns } from './derive';
import { EventRow, OrderRow } from './entities';
import type { BatchRow, IdempotencyKeyRow } from './entities';
import { loadOrder, withParts } from './load-orders';
import { OrderChange } from './order-change';
import { lockDay, takeOrderNumber } from './order-numbers';
import { batchNotFound, orderNotFound } from './order-record';
import type { OrderRecord } from './order-record';
import { earlierSuccess, rememberSuccess } from './requester';
import type { Requester } from './requester';

export interface Outcome {
  record: OrderRecord;
  batchId?: number;
}

type Apply = (change: OrderChange) => Promise<void> | void;

export interface Command {
  action: Action;
  /** The order's version as the sender saw it. */
  version?: number;
  /** Checks that come before the order's state is judged, such as who owns a batch. */
  admit?: (record: OrderRecord) => void;
  apply: Apply;
}

export function requireCurrent(subject: string, current: number, seen: number | undefined): void {
  if (seen === undefined || seen === current) return;
  throw new Refusal('stale_version', `${subject}已被其他人更新，请刷新后查看最新内容再操作`);
}

/** The one write path: every change to an order or its batches is one transaction here. */
@Injectable()
export class OrderWriter {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly calendar: Calendar,
    private readonly store: FileStore,
  ) {}

  create(actor: Requester, fields: Partial<OrderRow>, apply: Apply): Promise<Outcome> {
    return this.database.write(async (transaction) => {
      const now = this.clock.now();
      const day = this.calendar.dayOf(now);
      await lockDay(transaction, day);
      const earlier = await earlierSuccess(transaction, actor, now);
      if (earlier) return this.replay(transaction, earlier);

      const order = await insertRow(transaction, OrderRow, {
        ...fields,
        order_number: await takeOrderNumber(transaction, day),
        user_id: actor.id,
        created_at: now,
        updated_at: now,
      });
      return this.carryOut(
        actor,
        new OrderChange(transaction, actor, now, await this.recordOf(transaction, order)),
        apply,
      );
    });
  }

  change(actor: Requester, orderId: number, command: Command): Promise<Outcome> {
    const { action } = command;
    return this.database.write(async (transaction) => {
      // The lock, on both engines. It comes first, so that everything read below is current.
      await query(transaction, sql`UPDATE orders SET version = version WHERE id = ${orderId}`);
      const now = this.clock.now();
      const earlier = await earlierSuccess(transaction, actor, now);
      if (earlier) return this.replay(transaction, earlier, action === 'delete');

      const record = await loadOrder(transaction, orderId);
      if (!isEntitled(actor, action, record.state)) {
        throw forbidden(`只有订单创建人或管理员可以${WORKFLOW[action].label}`);
      }
      command.admit?.(record);
      requireCurrent('该订单', record.order.version, command.version);
      const obstacle = obstacleTo(action, record.state);
      if (obstacle) throw wrongState(obstacle);
      return this.carryOut(actor, new OrderChange(transaction, actor, now, record), command.apply);
    });
  }

  /** A batch never moves to another order, so this needs no lock. */
  async orderOf(table: ObjectType<BatchRow>, batchId: number): Promise<number> {
    const [batch] = await selectByIds(this.database.read, table, 'id', [batchId]);
    if (!batch) throw batchNotFound();
    return batch.order_id;
  }

  private async carryOut(actor: Requester, change: OrderChange, apply: Apply): Promise<Outcome> {
    await apply(change);
    const { transaction, now, batchId } = change;
    const record = await this.recordOf(transaction, change.order);
    if (!record.stock.every(obeysStockRule)) {
      throw new Error(`A command would have broken the stock rule of order ${change.order.id}.`);
    }
    change.set(withDerivedColumns(change.order, record.stock));
    change.set({ version: change.order.version + 1, updated_at: now });
    await this.save(change);
    await rememberSuccess(transaction, actor, now, {
      order_id: change.order.id,
      batch_id: batchId ?? null,
    });
    // Last, so that a refused command leaves no file, and a committed row always has its file.
    for (const upload of change.uploads) await this.store.keep(upload);
    return { record, batchId };
  }

  private async save({ transaction, order, record, events, actor, now }: OrderChange) {
    const changed = keysOf(order).filter((column) => order[column] !== record.order[column]);
    const columns = Object.fromEntries(changed.map((column) => [column, order[column]]));
    await transaction.update(OrderRow, { id: order.id }, columns);

    let from_status = record.order.version === 0 ? null : record.order.status;
    for (const event of events) {
      // Only now is it known where the quantities have taken the order.
      const to_status = event === events.at(-1) ? order.status : event.to_status;
      const who = { order_id: order.id, user_id: actor.id, created_at: now };
      await insertRow(transaction, EventRow, { ...event, ...who, from_status, to_status });
      from_status = to_status;
    }
  }

  private async recordOf(transaction: EntityManager, order: OrderRow): Promise<OrderRecord> {
    const [record] = await withParts(transaction, [order]);
    if (!record) throw orderNotFound();
    return record;
  }

  private async replay(
    transaction: EntityManager,
    earlier: IdempotencyKeyRow,
    evenIfDeleted = false,
  ) {
    const record = await loadOrder(transaction, earlier.order_id, { evenIfDeleted });
    return { record, batchId: earlier.batch_id ?? undefined };
  }
}
