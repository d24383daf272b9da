import type { StatusLook } from '../common';
import { STARTED_STATUSES, onBatch } from '../order-core';
import type { Step } from '../order-core';

export const APPROVAL_STEPS = {
  decideOutbound: {
    label: '出库审批',
    capability: 'outbound.approve',
    from: STARTED_STATUSES,
    queue: 'pending-outbound',
    ...onBatch('pending'),
    holdStops: { shipping: 'approval', all: 'approval' },
    todo: { label: '待审批的出库批次', page: '/admin/outbound-approval', perBatch: true },
  },
} satisfies Record<string, Step>;

export const APPROVAL_EVENTS = {
  outbound_approved: { label: '出库审批通过', tone: 'success' },
  outbound_rejected: { label: '出库审批拒绝', tone: 'danger' },
} satisfies Record<string, StatusLook>;
