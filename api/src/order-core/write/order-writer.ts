import { Injectable } from '@nestjs/common';
import type { EntityManager, ObjectType } from 'typeorm';
import {
  WORKFLOW,
  describeHold,
  isEntitled,
  obstacleTo,
  ownerTitle,
  stoppedByHold,
} from '@contract';
import type { Action, Step } from '@contract';
import { FileStore } from '@api/files/file-store';
import { Calendar } from '@api/platform/calendar';
import { Database } from '@api/platform/database/database';
import { insertRow, selectByIds } from '@api/platform/database/rows';
import { RecordClock } from '@api/platform/record-clock';
import { forbidden, requireCurrent, wrongState } from '@api/platform/refusal';
import { earlierSuccess, rememberSuccess } from '@api/users/requester';
import type { Requester } from '@api/users/requester';
import { OrderRow } from '../entities';
import type { BatchRow, IdempotencyKeyRow } from '../entities';
import { blankRecordOf, loadOrder } from '../read/load-orders';
import { batchNotFound } from '../read/order-record';
import type { OrderRecord } from '../read/order-record';
import { OrderWrite } from './order-write';
import { lockDay, lockOrder, takeOrderNumber } from './order-writer.queries';
import { saveWrite } from './save-write';
import { assertStatusAllowed } from './status-rule';

export interface Outcome {
  record: OrderRecord;
  batchId?: number;
}

type Apply = (write: OrderWrite) => Promise<void> | void;

export interface NewOrder {
  fields: Partial<OrderRow>;
  apply: Apply;
}

export interface Command {
  action: Action;
  /** The order's version as the sender saw it. */
  version?: number;
  /** Checks that come before the order's state is judged, such as who owns a batch. */
  admit?: (record: OrderRecord, action: Action) => void;
  /** Set for a rejection or an admin's override, in a step where a hold stops only approval. */
  passesHold?: boolean;
  /** Set where `apply` enforces the step's `adminOnlyReason`, which covers only part of the command. */
  judgesAdminLimit?: boolean;
  /** Set where nothing that an open dialog relies on changes, as with `annotate`. */
  leavesVersion?: boolean;
  apply: Apply;
}

/** A transaction that holds the lock of its order, or of the day's counter for a new order. */
interface LockedTransaction {
  transaction: EntityManager;
  actor: Requester;
  now: Date;
  /** Set when this request has already succeeded, and is only being sent again. */
  earlier: IdempotencyKeyRow | undefined;
}

export interface ManyOrders extends LockedTransaction {
  create: (order: NewOrder) => Promise<OrderRow>;
  edit: (orderId: number, apply: Apply) => Promise<OrderRow>;
}

async function replay(
  { transaction }: LockedTransaction,
  earlier: IdempotencyKeyRow,
  evenIfDeleted = false,
) {
  const record = await loadOrder(transaction, earlier.order_id ?? 0, { evenIfDeleted });
  return { record, batchId: earlier.batch_id ?? undefined };
}

async function applyAndSave(write: OrderWrite, apply: Apply, to?: Step['to']) {
  await apply(write);
  assertStatusAllowed(write, to);
  return saveWrite(write);
}

/** The one write path: every write to an order or its batches is one transaction here. */
@Injectable()
export class OrderWriter {
  constructor(
    private readonly database: Database,
    private readonly clock: RecordClock,
    private readonly calendar: Calendar,
    private readonly store: FileStore,
  ) {}

  create(actor: Requester, { fields, apply }: NewOrder): Promise<Outcome> {
    return this.withDayLocked(actor, async (locked) =>
      locked.earlier
        ? replay(locked, locked.earlier)
        : this.finish(locked, await this.begin(locked, fields), apply),
    );
  }

  /**
   * Creates and edits any number of orders in one transaction, which no robot announces. The work
   * locks the orders that it edits, and makes itself safe to retry.
   */
  writeMany<T>(actor: Requester, work: (write: ManyOrders) => Promise<T>): Promise<T> {
    return this.withDayLocked(actor, (locked) => {
      const { transaction, now } = locked;
      const save = async (write: OrderWrite, apply: Apply) => {
        write.isAnnounced = false;
        return (await applyAndSave(write, apply)).order;
      };
      return work({
        ...locked,
        create: async ({ fields, apply }) => save(await this.begin(locked, fields), apply),
        edit: async (orderId, apply) => {
          const record = await loadOrder(transaction, orderId);
          const time = this.clock.notBefore(now, record.order.updated_at);
          return save(new OrderWrite(transaction, actor, time, record), apply);
        },
      });
    });
  }

  takeStep(actor: Requester, orderId: number, command: Command): Promise<Outcome> {
    const { action } = command;
    return this.withOrderLocked(actor, orderId, async (locked) => {
      const { transaction } = locked;
      if (locked.earlier) return replay(locked, locked.earlier, action === 'delete');

      const record = await loadOrder(transaction, orderId);
      if (!isEntitled(actor, action, record.state)) {
        throw forbidden(`只有订单${ownerTitle(record.state)}或管理员可以${WORKFLOW[action].label}`);
      }
      command.admit?.(record, action);
      requireCurrent('该订单', record.order.version, command.version);
      const obstacle = obstacleTo(
        action,
        record.state,
        command.judgesAdminLimit ? undefined : actor,
      );
      if (obstacle) throw wrongState(obstacle);
      const { hold } = record;
      if (hold && stoppedByHold(action, hold) === 'approval' && !command.passesHold) {
        throw wrongState(describeHold(hold));
      }
      const now = this.clock.notBefore(locked.now, record.order.updated_at);
      return this.finish(
        locked,
        new OrderWrite(transaction, actor, now, record, command.leavesVersion),
        command.apply,
        WORKFLOW[action].to,
      );
    });
  }

  /**
   * A write that is no step of the workflow, such as a comment or a payment. It takes the lock, is
   * safe to retry and moves `revision`, but leaves `version`, so that no open dialog goes stale.
   * It works in any status; `apply` checks whatever the route's access rule does not.
   */
  annotate(actor: Requester, orderId: number, apply: Apply): Promise<Outcome> {
    return this.withOrderLocked(actor, orderId, async (locked) => {
      const { transaction, now, earlier } = locked;
      if (earlier) return replay(locked, earlier);
      const record = await loadOrder(transaction, orderId);
      return this.finish(locked, new OrderWrite(transaction, actor, now, record, true), apply);
    });
  }

  /** A batch never moves to another order, so this needs no lock. */
  async orderOf(table: ObjectType<BatchRow>, batchId: number): Promise<number> {
    const [batch] = await selectByIds(this.database.read, table, 'id', [batchId]);
    if (!batch) throw batchNotFound();
    return batch.order_id;
  }

  private withOrderLocked<T>(
    actor: Requester,
    orderId: number,
    work: (locked: LockedTransaction) => Promise<T>,
  ): Promise<T> {
    return this.database.writeInTurn(`order ${orderId}`, async (transaction) => {
      // The lock comes first, so that everything read after it is current.
      await lockOrder(transaction, orderId);
      const now = await this.clock.now(transaction);
      const earlier = await earlierSuccess(transaction, actor, now);
      return work({ transaction, actor, now, earlier });
    });
  }

  private withDayLocked<T>(
    actor: Requester,
    work: (locked: LockedTransaction) => Promise<T>,
  ): Promise<T> {
    return this.database.writeInTurn('order numbers', async (transaction) => {
      const now = await this.clock.now(transaction);
      await lockDay(transaction, this.calendar.dayOf(now));
      return work({
        transaction,
        actor,
        now,
        earlier: await earlierSuccess(transaction, actor, now),
      });
    });
  }

  private async begin({ transaction, actor, now }: LockedTransaction, fields: Partial<OrderRow>) {
    const order = await insertRow(transaction, OrderRow, {
      ...fields,
      order_number: await takeOrderNumber(transaction, this.calendar.dayOf(now)),
      user_id: actor.id,
      owner_id: actor.id,
      created_at: now,
      updated_at: now,
      status_changed_at: now,
    });
    return new OrderWrite(transaction, actor, now, await blankRecordOf(transaction, order));
  }

  private async finish(
    { transaction, actor, now }: LockedTransaction,
    write: OrderWrite,
    apply: Apply,
    to?: Step['to'],
  ): Promise<Outcome> {
    const record = await applyAndSave(write, apply, to);
    const { batchId } = write;
    await rememberSuccess(transaction, actor, now, {
      kind: write.writeKind,
      order_id: record.order.id,
      batch_id: batchId,
    });
    // Uploads are kept last, so that a refused command leaves no file, and a committed row always
    // has its file.
    for (const upload of write.uploads) await this.store.keep(upload);
    return { record, batchId };
  }
}
