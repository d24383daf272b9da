import { keysOf } from '../common';

export const HOLD_SCOPE = {
  shipping: { label: '暂停发货', effect: '出库不能审批通过，审核、生产和入库照常进行' },
  all: {
    label: '全部暂停',
    effect: '审核和出库都不能通过，也不能上传生产面单或开始生产；已做好的门仍可入库',
  },
} as const;
export type HoldScope = keyof typeof HOLD_SCOPE;
export const HOLD_SCOPES = keysOf(HOLD_SCOPE);

export const HOLD_SOURCES = ['order', 'customer'] as const;

/** The part of a hold that the workflow depends on. */
export interface HoldState {
  scope: HoldScope;
  reason: string;
  source: (typeof HOLD_SOURCES)[number];
}

/**
 * What a hold stops of a step. `step` refuses the whole step. `approval` refuses to approve, but
 * allows rejecting. `reminder` refuses nothing, and only takes the step off people's to-dos.
 */
export type HoldEffect = 'step' | 'approval' | 'reminder';
