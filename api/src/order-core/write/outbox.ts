import { ROBOT_EVENTS, nextActions } from '../../../contract';
import type { Person } from '../../../contract';
import { insertRow } from '../../platform/database/rows';
import { RobotMessageRow } from '../entities';
import type { CustomerNotice, Notice } from '../entities';
import { loadPeople } from '../read/load-orders';
import type { OrderChange } from './order-change';
import { activeRobots } from './order-writer.queries';
import type { OrderRecord } from '../read/order-record';

/** More would not fit a message, and the column's size is limited. */
const LINES_NAMED = 10;

const nameOf = (person?: Person) => person?.full_name || person?.username || '';

function noticeOf(event: OrderChange['events'][number], actor: string, after: OrderRecord): Notice {
  const { id, order_number, project_name, user_id, deleted } = after.order;
  const { batch } = event.details;
  const creator = nameOf(after.person(user_id));
  return {
    event: event.type,
    order: { id, number: order_number, project: project_name, creator },
    actor,
    batch: batch && {
      number: batch.batch_number,
      quantities:
        after.describe(batch.lines.slice(0, LINES_NAMED)) +
        (batch.lines.length > LINES_NAMED ? ' 等' : ''),
    },
    // A hold's reason often names a debt, and a chat may have outsiders in it.
    notes: event.type === 'held' || event.type === 'released' ? '' : event.notes,
    next: deleted ? [] : nextActions(after.state),
  };
}

/** Queues at most one message per robot for a command, about the last event that it subscribes to. */
export async function queueRobotMessages(change: OrderChange, after: OrderRecord): Promise<void> {
  const { transaction, events, actor, now } = change;
  if (!events.some(({ type }) => ROBOT_EVENTS.includes(type))) return;
  for (const robot of await activeRobots(transaction)) {
    const event = events.findLast(({ type }) => robot.events.includes(type));
    if (!event) continue;
    const people = await loadPeople(transaction, [actor.id]);
    const notice = noticeOf(event, nameOf(people.get(actor.id)), after);
    await insertRow(transaction, RobotMessageRow, { robot_id: robot.id, notice, created_at: now });
  }
}

export async function queueCustomerMessages(
  { transaction, actor, now }: Pick<OrderChange, 'transaction' | 'actor' | 'now'>,
  event: CustomerNotice['event'],
  { id, name }: CustomerNotice['customer'],
): Promise<void> {
  const robots = (await activeRobots(transaction)).filter(({ events }) => events.includes(event));
  const people = await loadPeople(transaction, [actor.id]);
  const notice = { event, customer: { id, name }, actor: nameOf(people.get(actor.id)) };
  for (const robot of robots) {
    await insertRow(transaction, RobotMessageRow, { robot_id: robot.id, notice, created_at: now });
  }
}
