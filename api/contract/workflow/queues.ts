import { keysOf } from '../common';
import type { OrderStatus, QueueName } from '../order-core';
import { WORKFLOW } from './table';
import type { Action } from './table';

export interface Queue {
  statuses: readonly OrderStatus[];
  /** Keeps only finished orders, or only unfinished ones. By default, the queue has both. */
  finished?: boolean;
  inboundCompleted?: boolean;
}

const startsFrom = (...actions: Action[]): OrderStatus[] => [
  ...new Set(actions.flatMap((action) => WORKFLOW[action].from)),
];

/** The unfinished orders on which the workflow table allows one of these actions. */
const waitingFor = (...actions: Action[]): Queue => ({
  statuses: startsFrom(...actions),
  finished: false,
});

/** Every tab, queue route and dashboard count is one of these. They overlap on purpose. */
export const QUEUES: Record<QueueName, Queue> = {
  pending: waitingFor('reviewTechnical'),
  'order-placement-pending': waitingFor('reviewPlacement'),
  'technically-approved': waitingFor('reviewPlacement', 'uploadProductionSheet'),
  rejected: waitingFor('resubmit'),
  approved: waitingFor('uploadProductionSheet', 'startProduction'),
  'to-produce': waitingFor('startProduction'),
  'in-production': { ...waitingFor('recordInbound'), inboundCompleted: false },
  workshop: waitingFor('recordProgress'),
  'pending-outbound': {
    // An order that has received nothing has nothing to ship.
    statuses: startsFrom('requestOutbound').filter((status) => status !== 'in_production'),
    finished: false,
  },
  finished: { statuses: ['out_warehouse', 'completed'], finished: true },
  'warehouse-orders': {
    statuses: startsFrom('startProduction', 'recordInbound', 'returnOutbound'),
  },
};

export const QUEUE_NAMES = keysOf(QUEUES);
