import { APPROVAL_EVENTS } from '../approvals';
import { BATCH_EVENTS } from '../batches';
import { CHANGE_EVENTS } from '../changes';
import { keysOf } from '../common';
import type { StatusLook } from '../common';
import { CORRECTION_EVENTS } from '../corrections';
import { DOOR_EVENTS } from '../doors';
import { HOLD_EVENTS } from '../holds';
import { ORDER_EVENTS } from '../orders';
import { OWNER_EVENTS } from '../owners';
import { PRODUCTION_EVENTS } from '../production';
import { PROGRESS_EVENTS } from '../progress';
import { REVIEW_EVENTS } from '../reviews';

/**
 * Everything that can appear on an order's timeline, in the order in which a robot's form lists it.
 */
export const EVENT_TYPE = {
  ...ORDER_EVENTS,
  ...REVIEW_EVENTS,
  ...PRODUCTION_EVENTS,
  ...PROGRESS_EVENTS,
  ...BATCH_EVENTS,
  ...APPROVAL_EVENTS,
  ...DOOR_EVENTS,
  ...CHANGE_EVENTS,
  ...HOLD_EVENTS,
  ...OWNER_EVENTS,
  ...CORRECTION_EVENTS,
  // These belong to features that have no step.
  labels_set: { label: '登记车辆和标志', tone: 'active' },
  commented: { label: '留言', tone: 'active' },
  imported: { label: '导入在制订单', tone: 'active' },
  import_filled: { label: '补充导入', tone: 'active' },
} satisfies Record<string, StatusLook>;

export type EventType = keyof typeof EVENT_TYPE;
export const EVENT_TYPES = keysOf(EVENT_TYPE);
