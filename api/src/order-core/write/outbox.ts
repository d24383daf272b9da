import {
  OWNER_LABEL,
  ROBOT_EVENTS,
  displayName,
  nextActions,
  ownersTaking,
  nonBlockingActions,
  whoTakes,
} from '@contract';
import { insertRow } from '@api/platform/database/rows';
import { loadActiveStaff } from '@api/users/members';
import { RobotMessageRow } from '../entities';
import type { CustomerNotice, Notice } from '../entities';
import { loadPeople } from '../read/load-orders';
import type { OrderRecord } from '../read/order-record';
import type { OrderWrite } from './order-write';
import { activeRobots } from './order-writer.queries';

type NewEvent = OrderWrite['events'][number];

/** A message has room for only this many lines, and its column's size is limited. */
const LINES_NAMED = 10;

const isAnnounced = ({ type, details }: NewEvent): boolean =>
  ROBOT_EVENTS.includes(type) && (type !== 'commented' || details.mention_ids !== undefined);

async function nameOfActor({ transaction, actor }: Pick<OrderWrite, 'transaction' | 'actor'>) {
  const person = (await loadPeople(transaction, [actor.id])).get(actor.id);
  return person ? displayName(person) : '';
}

function addressedBy({ type, details }: NewEvent, after: OrderRecord): string | undefined {
  if (type === 'assigned') return `新${OWNER_LABEL}：${displayName(after.state.owner)}`;
  const scrap = type === 'scrapped' && !details.batch ? details.changes?.[0] : undefined;
  if (scrap) return `数量：${scrap.before}`;
  const names = details.mention_ids?.map((id) => displayName(after.person(id)));
  return names && `请回复：${names.join('、')}`;
}

async function turnsAfter({ transaction }: OrderWrite, event: NewEvent, after: OrderRecord) {
  const { order, state } = after;
  // A comment does not move the order on, so its message names no next step.
  const next =
    order.deleted || event.type === 'commented'
      ? []
      : [...nonBlockingActions(state), ...nextActions(state)];
  const namesSomeone = next.some((action) => ownersTaking(action, state).length > 0);
  const staff = namesSomeone ? await loadActiveStaff(transaction) : [];
  return { next, takers: next.map((action) => whoTakes(action, state, staff)) };
}

async function noticeOf(write: OrderWrite, event: NewEvent, after: OrderRecord): Promise<Notice> {
  const { id, order_number, project_name } = after.order;
  const { batch } = event.details;
  return {
    event: event.type,
    order: { id, number: order_number, project: project_name },
    actor: await nameOfActor(write),
    batch: batch && {
      number: batch.batch_number,
      quantities:
        after.describe(batch.lines.slice(0, LINES_NAMED)) +
        (batch.lines.length > LINES_NAMED ? ' 等' : ''),
    },
    // A hold's reason often names a debt, and a chat may have outsiders in it.
    notes: event.type === 'held' || event.type === 'released' ? '' : event.notes,
    addressed: addressedBy(event, after),
    ...(await turnsAfter(write, event, after)),
  };
}

const isRisk = ({ type }: NewEvent) => type === 'at_risk';

/**
 * Queues one message per robot for a command, about the last event that it subscribes to. A new risk
 * has a message of its own, so that it does not hide the amendment that caused it.
 */
export async function queueRobotMessages(write: OrderWrite, after: OrderRecord): Promise<void> {
  const { transaction, now } = write;
  const events = write.events.filter(isAnnounced);
  if (events.length === 0 || !write.isAnnounced) return;
  for (const robot of await activeRobots(transaction)) {
    const wanted = events.filter(({ type }) => robot.events.includes(type));
    for (const event of [wanted.findLast((one) => !isRisk(one)), wanted.find(isRisk)]) {
      if (!event) continue;
      const notice = await noticeOf(write, event, after);
      await insertRow(transaction, RobotMessageRow, {
        robot_id: robot.id,
        notice,
        created_at: now,
      });
    }
  }
}

export async function queueCustomerMessages(
  { transaction, actor, now }: Pick<OrderWrite, 'transaction' | 'actor' | 'now'>,
  event: CustomerNotice['event'],
  { id, name }: CustomerNotice['customer'],
): Promise<void> {
  const robots = (await activeRobots(transaction)).filter(({ events }) => events.includes(event));
  const notice = {
    event,
    customer: { id, name },
    actor: await nameOfActor({ transaction, actor }),
  };
  for (const robot of robots) {
    await insertRow(transaction, RobotMessageRow, { robot_id: robot.id, notice, created_at: now });
  }
}
