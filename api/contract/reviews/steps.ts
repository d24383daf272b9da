import type { StatusLook } from '../common';
import type { Step } from '../order-core';

export const REVIEW_STEPS = {
  reviewTechnical: {
    label: '技术审核',
    capability: 'reviews.technical',
    from: ['pending'],
    to: ['technically_approved', 'order_placement_pending', 'technically_rejected'],
    queue: 'pending',
    holdStops: { all: 'approval' },
    todo: { label: '待技术审核', page: '/admin/orders/review' },
  },
  reviewPlacement: {
    label: '下单审核',
    capability: 'reviews.placement',
    from: ['order_placement_pending'],
    to: ['order_placement_approved', 'order_placement_rejected'],
    queue: 'order-placement-pending',
    holdStops: { all: 'approval' },
    todo: { label: '待下单审核', page: '/admin/orders/admin-review' },
  },
} satisfies Record<string, Step>;

export const REVIEW_EVENTS = {
  technically_approved: { label: '技术审核通过', tone: 'success' },
  technically_rejected: { label: '技术审核拒绝', tone: 'danger' },
  order_placement_pending: { label: '转入下单审核', tone: 'waiting' },
  order_placement_approved: { label: '下单审核通过', tone: 'success' },
  order_placement_rejected: { label: '下单审核拒绝', tone: 'danger' },
} satisfies Record<string, StatusLook>;
