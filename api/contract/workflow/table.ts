import { APPROVAL_STEPS } from '../approvals';
import { BATCH_STEPS } from '../batches';
import { CHANGE_STEPS, WORKSHOP_WARNING_STEPS } from '../changes';
import { CORRECTION_STEPS } from '../corrections';
import { DOOR_STEPS } from '../doors';
import { HOLD_STEPS } from '../holds';
import type { Step, TodoListing } from '../order-core';
import { ORDER_STEPS } from '../orders';
import { OWNER_STEPS } from '../owners';
import { PRODUCTION_STEPS } from '../production';
import { PROGRESS_STEPS } from '../progress';
import { REVIEW_STEPS } from '../reviews';

const steps = {
  ...ORDER_STEPS,
  ...REVIEW_STEPS,
  ...WORKSHOP_WARNING_STEPS,
  ...PRODUCTION_STEPS,
  ...DOOR_STEPS,
  ...APPROVAL_STEPS,
  ...BATCH_STEPS,
  ...CORRECTION_STEPS,
  ...CHANGE_STEPS,
  ...PROGRESS_STEPS,
  ...OWNER_STEPS,
  ...HOLD_STEPS,
};

export type Action = keyof typeof steps;

/** The actions whose rows make them a to-do. */
export type TodoAction = {
  [Name in Action]: (typeof steps)[Name] extends { todo: TodoListing } ? Name : never;
}[Action];

/** Every action on an existing order, the most pressing first. */
export const WORKFLOW: Record<Action, Step> = steps;
