import {
  TODOS,
  WORKFLOW,
  appliesToBatch,
  availableToShip,
  nextActions,
  nonBlockingActions,
} from '@contract';
import type { Action, Capability, TodoKind, MentionKind } from '@contract';
import type { OrderRow } from '@api/order-core/entities';
import { mentionsOn } from '@api/order-core/read/open-mentions';
import type { OrderRecord } from '@api/order-core/read/order-record';
import { oldestStockAt } from '@api/order-core/read/stock-age';
import type { Calendar } from '@api/platform/calendar';

/** One thing that waits for somebody. */
export interface Todo {
  todoKind: TodoKind;
  order: OrderRow;
  /** Given for a kind of to-do that counts batches. */
  batchId?: number;
  since: Date;
  /** Given for a to-do that waits only once this day has passed. */
  afterDay?: string;
  /** The capability that a person needs for it. If absent, anyone can do it. */
  capability?: Capability;
  /** Given when it waits for one person, not for a role. */
  ownerId?: number;
  /** Given for a mention, which has its own rule for when an admin stands in. */
  mention?: { userId: number; kind: MentionKind };
}

type Wait = Pick<Todo, 'batchId' | 'ownerId'> & { since?: Date | null };
type StepKind = TodoKind & Action;

const isTodoKind = (action: Action): action is StepKind => action in TODOS;

function waitsOf(record: OrderRecord, todoKind: StepKind): Wait[] {
  const { order, parts, stock } = record;
  const batches = parts.outbound.filter((batch) => appliesToBatch(todoKind, batch));
  switch (todoKind) {
    case 'resubmit':
      return [{ ownerId: order.owner_id }];
    case 'resubmitOutbound':
      return batches.map((batch) => ({
        batchId: batch.id,
        since: batch.decided_at,
        ownerId: batch.owner_id,
      }));
    case 'decideOutbound':
      return batches.map((batch) => ({ batchId: batch.id, since: batch.outbound_at }));
    case 'requestOutbound': {
      const arrivals = stock
        .filter((item) => availableToShip(item) > 0)
        .flatMap((item) => oldestStockAt(record, item) ?? []);
      return [{ since: arrivals.sort((a, b) => Number(a) - Number(b))[0] }];
    }
    case 'recordInbound':
      return [{ since: order.production_started_at }];
    case 'completeInbound':
      return [{ since: parts.inbound.at(-1)?.inbound_at }];
    case 'decideChange':
      return [
        { since: order.open_change_request && new Date(order.open_change_request.created_at) },
      ];
    case 'acknowledgeRisk': {
      const raisedAt = order.progress?.unseen_risk_at;
      return [{ ownerId: order.owner_id, since: raisedAt ? new Date(raisedAt) : null }];
    }
    case 'confirmSheets':
    case 'acknowledgeChange':
      return [{ since: order.updated_at }];
    default:
      return [{}];
  }
}

/** What the workflow table says that an order is waiting for. */
function waitingSteps(record: OrderRecord): Todo[] {
  const { order, state } = record;
  return [...nextActions(state), ...nonBlockingActions(state)]
    .filter(isTodoKind)
    .flatMap((todoKind) =>
      waitsOf(record, todoKind).map(({ since, ...wait }) => ({
        ...wait,
        todoKind,
        order,
        capability: WORKFLOW[todoKind].capability,
        since: since ?? order.status_changed_at,
      })),
    );
}

const waitingMentions = ({ order }: OrderRecord): Todo[] =>
  mentionsOn(order).map(({ kind, userId, stored }) => ({
    todoKind: kind === 'approval' ? 'readApproval' : 'reply',
    order,
    since: new Date(stored.created_at),
    ownerId: userId,
    mention: { userId, kind },
  }));

/** While all work on an order is held, the workshop can name no new date, so it is not asked. */
function expiringDate({ order, hold }: OrderRecord, calendar: Calendar): Todo[] {
  const afterDay = order.progress?.expected_date;
  if (!afterDay || hold?.scope === 'all') return [];
  const { capability } = WORKFLOW.recordProgress;
  return [
    { todoKind: 'renewExpectedDate', order, capability, afterDay, since: calendar.endOf(afterDay) },
  ];
}

/** These depend only on the record, and not on today's date, so they can be cached with it. */
export const todosOfOrder = (record: OrderRecord, calendar: Calendar): Todo[] => [
  ...waitingSteps(record),
  ...waitingMentions(record),
  ...expiringDate(record, calendar),
];
