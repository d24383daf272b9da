import { keysOf } from '../common';

/** What can appear in a customer's history. */
export const CUSTOMER_EVENT_LABELS = {
  held: '暂停发货',
  released: '解除暂停',
  renamed: '更名',
  merged: '并入客户',
} as const;
export type CustomerEventType = keyof typeof CUSTOMER_EVENT_LABELS;
export const CUSTOMER_EVENT_TYPES = keysOf(CUSTOMER_EVENT_LABELS);
