import { HOLD_SCOPE } from '../order-core';
import type { HoldState } from '../order-core';

/**
 * Reads `该客户已暂停发货`. Printouts and exports leave the reason out, since it may name a debt.
 */
export const announceHold = ({ scope, source }: Omit<HoldState, 'reason'>): string =>
  `${source === 'customer' ? '该客户' : '该订单'}已${HOLD_SCOPE[scope].label}`;

/** Reads `该客户已暂停发货：货款逾期`. */
export const describeHold = (hold: HoldState): string => `${announceHold(hold)}：${hold.reason}`;
