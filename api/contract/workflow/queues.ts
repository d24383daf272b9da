import { keysOf } from '../common';
import type { OrderStatus, QueueName } from '../order-core';
import { WORKFLOW } from './table';
import type { Action } from './table';

export interface Queue {
  label: string;
  statuses: readonly OrderStatus[];
  /** Keeps only finished orders, or only unfinished ones. By default, the queue has both. */
  finished?: boolean;
  inboundCompleted?: boolean;
}

const startsFrom = (...actions: Action[]): OrderStatus[] => [
  ...new Set(actions.flatMap((action) => WORKFLOW[action].from)),
];

/** The unfinished orders on which the workflow table allows one of these actions. */
const waitingFor = (label: string, ...actions: Action[]): Queue => ({
  label,
  statuses: startsFrom(...actions),
  finished: false,
});

/** Every tab, queue route and dashboard count is one of these. They overlap on purpose. */
export const QUEUES: Record<QueueName, Queue> = {
  pending: waitingFor('待技术审核', 'reviewTechnical'),
  'order-placement-pending': waitingFor('待下单审核', 'reviewPlacement'),
  'technically-approved': waitingFor('技术审核通过', 'reviewPlacement', 'uploadProductionSheet'),
  rejected: waitingFor('审核拒绝', 'resubmit'),
  approved: waitingFor('审核通过', 'uploadProductionSheet', 'startProduction'),
  'to-produce': waitingFor('待生产', 'startProduction'),
  'in-production': { ...waitingFor('生产中及入库中', 'recordInbound'), inboundCompleted: false },
  'pending-outbound': {
    label: '待出库',
    // An order that has received nothing has nothing to ship.
    statuses: startsFrom('requestOutbound').filter((status) => status !== 'in_production'),
    finished: false,
  },
  finished: { label: '已完成', statuses: ['out_warehouse', 'completed'], finished: true },
  'warehouse-orders': {
    label: '生产与仓库',
    statuses: startsFrom('startProduction', 'recordInbound', 'returnOutbound'),
  },
};

export const QUEUE_NAMES = keysOf(QUEUES);
