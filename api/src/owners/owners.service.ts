import { setImmediate as letOthersRun } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import {
  OWNER_LABEL,
  canBeWithdrawn,
  describeHandOver,
  displayName,
  isFinal,
  mayOwnOrders,
  needsClerk,
  sumBy,
} from '@contract';
import type {
  AssignInput,
  FieldEdit,
  Colleague,
  HandOverInput,
  HandOverResult,
  HandOverCounts,
  Person,
} from '@contract';
import { countMentionsOf, mentionsHandedOver } from '@api/comments/mentions';
import { OrderRow } from '@api/order-core/entities';
import type { EventRow, OutboundBatchRow } from '@api/order-core/entities';
import { loadPeople } from '@api/order-core/read/load-orders';
import { OrderWriter } from '@api/order-core/write/order-writer';
import { Database } from '@api/platform/database/database';
import { insertMany, updateRow } from '@api/platform/database/rows';
import { RecordClock } from '@api/platform/record-clock';
import { badField, notFound } from '@api/platform/refusal';
import { AccountLog } from '@api/users/account-log';
import { AdminWriter } from '@api/users/admin-writer';
import { loadActiveStaff } from '@api/users/members';
import type { Requester } from '@api/users/requester';
import {
  countOwnedOrders,
  idsOfOwnedOrders,
  lockForHandOver,
  moveBatches,
  moveOrders,
  ordersWithMentions,
  ownedBatches,
} from './owners.queries';

const ORDERS_PER_STATEMENT = 1000;

interface Transfer {
  from: Person;
  to: Colleague;
}

const NOTHING: HandOverCounts = { order_count: 0, batch_count: 0, mention_count: 0 };

/** A deleted user is found too, since their orders remain. */
async function formerOwner(manager: EntityManager, id: number): Promise<Person> {
  const person = (await loadPeople(manager, [id])).get(id);
  if (!person) throw notFound('用户不存在');
  return person;
}

async function transferTo(transaction: EntityManager, from: Person, id: number): Promise<Transfer> {
  const to = (await loadActiveStaff(transaction)).find((colleague) => colleague.id === id);
  if (!to) throw badField('to_user_id', '所选同事不存在或已停用');
  if (to.id === from.id) throw badField('to_user_id', `${displayName(to)}已经是${OWNER_LABEL}`);
  return { from, to };
}

function requireClerk({ to }: Transfer): void {
  if (mayOwnOrders(to)) return;
  throw badField('to_user_id', `${displayName(to)}不能接手：接手的同事须能创建订单和申请出库`);
}

function changesOf(
  { from, to }: Transfer,
  movesOrder: boolean,
  batches: OutboundBatchRow[],
  mentionCount: number,
): FieldEdit[] {
  const names = { before: displayName(from), after: displayName(to) };
  const label = `出库批次 ${batches.map((batch) => batch.batch_number).join('、')}`;
  return [
    ...(movesOrder ? [{ field: 'owner', label: OWNER_LABEL, ...names }] : []),
    ...(batches.length > 0 ? [{ field: 'batch_owner', label, ...names }] : []),
    ...(mentionCount > 0 ? [{ field: 'mentions', label: '留言的提醒', ...names }] : []),
  ];
}

/** Locks these orders, and then hands over whatever in them still belongs to the former owner. */
async function handOverOrders(
  transaction: EntityManager,
  ids: number[],
  transfer: Transfer,
  entry: Pick<EventRow, 'user_id' | 'created_at' | 'notes'>,
): Promise<HandOverCounts> {
  const { from, to } = transfer;
  const orders = await lockForHandOver(transaction, ids);
  const batches = await ownedBatches(transaction, from.id);
  const moved = { ...NOTHING };
  const changed: number[] = [];
  const events: Omit<EventRow, 'id'>[] = [];
  for (const order of orders) {
    const { id, status } = order;
    const movesOrder = order.owner_id === from.id && !isFinal(order);
    const mentionCount = countMentionsOf(order, from.id);
    const own = batches.filter((batch) => batch.order_id === id);
    const changes = changesOf(transfer, movesOrder, own, mentionCount);
    if (changes.length === 0) continue;
    moved.order_count += Number(movesOrder);
    moved.batch_count += own.length;
    moved.mention_count += mentionCount;
    if (movesOrder || own.length > 0) changed.push(id);
    if (mentionCount > 0) {
      // Like a comment, moving a mention leaves the order's version as it is.
      await updateRow(transaction, OrderRow, id, {
        open_mentions: mentionsHandedOver(order, from.id, to.id),
        revision: order.revision + 1,
      });
    }
    const place = { order_id: id, from_status: status, to_status: status };
    events.push({ ...entry, ...place, type: 'handed_over', details: { changes } });
  }
  await moveBatches(transaction, changed, from.id, to.id);
  await moveOrders(transaction, changed, from.id, to.id, entry.created_at);
  await insertMany(transaction, 'order_events', events);
  return moved;
}

@Injectable()
export class OwnersService {
  constructor(
    private readonly database: Database,
    private readonly writer: OrderWriter,
    private readonly clock: RecordClock,
    private readonly log: AccountLog,
    private readonly directory: AdminWriter,
  ) {}

  assign(actor: Requester, id: number, { to_user_id, reason, version }: AssignInput) {
    return this.writer.takeStep(actor, id, {
      action: 'assign',
      version,
      apply: async (write) => {
        const { transaction, record } = write;
        const from = record.state.owner;
        const transfer = await transferTo(transaction, from, to_user_id);
        requireClerk(transfer);
        const batches = record.parts.outbound.filter(
          (batch) => batch.owner_id === from.id && canBeWithdrawn(batch),
        );
        await moveBatches(transaction, [id], from.id, to_user_id);
        const { order } = record;
        const open_mentions = mentionsHandedOver(order, from.id, to_user_id);
        write.set({ owner_id: to_user_id, open_mentions });
        const changes = changesOf(transfer, true, batches, countMentionsOf(order, from.id));
        write.log('assigned', { notes: reason, changes });
      },
    });
  }

  async countToHandOver(userId: number): Promise<HandOverCounts> {
    const { read } = this.database;
    await formerOwner(read, userId);
    return {
      order_count: await countOwnedOrders(read, userId),
      batch_count: (await ownedBatches(read, userId)).length,
      mention_count: sumBy(await ordersWithMentions(read), (order) =>
        countMentionsOf(order, userId),
      ),
    };
  }

  /**
   * Hands over everything or nothing. Shipped orders that nobody closed are not final, so there may
   * be thousands. They are therefore updated in bulk, and not each through `OrderWriter`.
   */
  async handOver(actor: Requester, userId: number, input: HandOverInput): Promise<HandOverResult> {
    const apply = async (transaction: EntityManager) => {
      const from = await formerOwner(transaction, userId);
      const transfer = await transferTo(transaction, from, input.to_user_id);
      const ids = [
        ...new Set([
          ...(await idsOfOwnedOrders(transaction, userId)),
          ...(await ownedBatches(transaction, userId)).map((batch) => batch.order_id),
          ...(await ordersWithMentions(transaction))
            .filter((order) => countMentionsOf(order, userId) > 0)
            .map((order) => order.id),
        ]),
      ];
      const entry = {
        user_id: actor.id,
        created_at: await this.clock.now(transaction),
        notes: input.reason ?? '',
      };
      const total = { ...NOTHING };
      while (ids.length > 0) {
        const some = ids.splice(0, ORDERS_PER_STATEMENT);
        const moved = await handOverOrders(transaction, some, transfer, entry);
        total.order_count += moved.order_count;
        total.batch_count += moved.batch_count;
        total.mention_count += moved.mention_count;
        // SQLite's driver never yields, so nobody could read until the last order had moved.
        await letOthersRun();
      }
      if (needsClerk(total)) requireClerk(transfer);
      if (!describeHandOver(total)) {
        return { id: userId, ...total, message: `${displayName(from)}名下已没有需要交接的订单` };
      }
      const message = `${describeHandOver(total)}已交给${displayName(transfer.to)}`;
      await this.log.add(transaction, actor, 'work_handed_over', { userId, details: [message] });
      return { id: userId, ...total, message };
    };
    // A repeat moves nothing, not even work that has come to the former owner since.
    const again = async (transaction: EntityManager, id: number) => {
      const message = `${displayName(await formerOwner(transaction, id))}的工作交接已完成`;
      return { id, ...NOTHING, message };
    };
    const { order_count, batch_count, mention_count, message } = await this.directory.write(actor, {
      kind: 'handOver',
      apply,
      again,
    });
    return { order_count, batch_count, mention_count, message };
  }
}
