import { keysOf } from '../common';
import type { StatusLook } from '../common';

export const CHANGE_REQUEST_STATUS = {
  pending: { label: '待审批', tone: 'waiting' },
  approved: { label: '已通过', tone: 'success' },
  rejected: { label: '已拒绝', tone: 'danger' },
  withdrawn: { label: '已撤回', tone: 'neutral' },
  lapsed: { label: '已失效', tone: 'neutral' },
} as const satisfies Record<string, StatusLook>;

export type ChangeRequestStatus = keyof typeof CHANGE_REQUEST_STATUS;
export const CHANGE_REQUEST_STATUSES = keysOf(CHANGE_REQUEST_STATUS);
