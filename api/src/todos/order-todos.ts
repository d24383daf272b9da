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

/** One thing that waits for somebody. */
export interface Work {
  duty: TodoKind;
  order: OrderRow;
  /** Given for a duty that counts batches. */
  batchId?: number;
  since: Date;
  /** What the person needs in order to do it. Left out, anyone can. */
  capability?: Capability;
  /** Given when it waits for one person, not for a role. */
  ownerId?: number;
  /** Given for a mention, which has its own rule for when an admin stands in. */
  mention?: { userId: number; kind: MentionKind };
}

type Wait = Pick<Work, 'batchId' | 'ownerId'> & { since?: Date | null };
type StepDuty = TodoKind & Action;

const isDuty = (action: Action): action is StepDuty => action in TODOS;

function waitsOf(record: OrderRecord, duty: StepDuty): Wait[] {
  const { order, parts, stock } = record;
  const batches = parts.outbound.filter((batch) => appliesToBatch(duty, batch));
  switch (duty) {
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
    case 'confirmSheets':
    case 'acknowledgeChange':
      return [{ since: order.updated_at }];
    default:
      return [{}];
  }
}

/** What the workflow table says that an order is waiting for. */
function waitingSteps(record: OrderRecord): Work[] {
  const { order, state } = record;
  return [...nextActions(state), ...nonBlockingActions(state)].filter(isDuty).flatMap((duty) =>
    waitsOf(record, duty).map(({ since, ...wait }) => ({
      ...wait,
      duty,
      order,
      capability: WORKFLOW[duty].capability,
      since: since ?? order.status_changed_at,
    })),
  );
}

const waitingMentions = ({ order }: OrderRecord): Work[] =>
  mentionsOn(order).map(({ kind, userId, stored }) => ({
    duty: kind === 'approval' ? 'readApproval' : 'reply',
    order,
    since: new Date(stored.created_at),
    ownerId: userId,
    mention: { userId, kind },
  }));

export const waitingWork = (record: OrderRecord): Work[] => [
  ...waitingSteps(record),
  ...waitingMentions(record),
];
