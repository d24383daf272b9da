import type { OrderField } from './orders';
import type { Authority } from './roles';
import type { StatusLook } from './statuses';
import { keysOf } from './text';
import { canTake, isEntitled, obstacleTo } from './workflow';
import type { OrderState } from './workflow';

export const CHANGE_REQUEST_STATUS = {
  pending: { label: '待审批', tone: 'waiting' },
  approved: { label: '已通过', tone: 'success' },
  rejected: { label: '已拒绝', tone: 'danger' },
  withdrawn: { label: '已撤回', tone: 'neutral' },
  lapsed: { label: '已失效', tone: 'neutral' },
} as const satisfies Record<string, StatusLook>;

export type ChangeRequestStatus = keyof typeof CHANGE_REQUEST_STATUS;
export const CHANGE_REQUEST_STATUSES = keysOf(CHANGE_REQUEST_STATUS);

/** What the owner may amend until the order is final, with no request. */
export const DELIVERY_FIELDS: readonly OrderField[] = [
  'contact',
  'delivery_address',
  'due_date',
  'remarks',
];

/** True for the owner of a reviewed order. Whoever may amend all of it has no need of this. */
export const amendsOnlyDelivery = (person: Authority, order: OrderState): boolean =>
  isEntitled(person, 'amend', order) &&
  !obstacleTo('amend', order) &&
  !canTake(person, 'amend', order);
