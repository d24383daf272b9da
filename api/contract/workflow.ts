import { describeHold } from './holds';
import type { HoldEffect, HoldState } from './holds';
import { displayName, ownerTitle } from './owners';
import type { Person } from './responses/common';
import { keysOf } from './text';
import { BUILT_IN_ROLES, can, ownsOrOverrides, rolesWith } from './roles';
import type { Authority } from './roles';
import { ORDER_STATUS } from './statuses';
import type { ApprovalStatus } from './statuses';
import { CHANGE_STEPS } from './steps/changes';
import { CORRECTIONS } from './steps/corrections';
import { FORWARD_STEPS } from './steps/forward';
import { HOLD_STEPS } from './steps/holds';
import type { OrderState, Step, TodoListing } from './steps/step';

export { ORDER_LIST } from './steps/step';
export type { OrderState, Step };

const steps = { ...FORWARD_STEPS, ...CORRECTIONS, ...CHANGE_STEPS, ...HOLD_STEPS };

export type Action = keyof typeof steps;

/** The actions whose rows make them a to-do. */
export type TodoAction = {
  [Name in Action]: (typeof steps)[Name] extends { todo: TodoListing } ? Name : never;
}[Action];

/** Every action on an existing order, the most pressing first. */
export const WORKFLOW: Record<Action, Step> = steps;

/** What an order's hold stops of an action, if anything. */
export const stoppedByHold = (action: Action, hold: HoldState | null): HoldEffect | undefined =>
  hold ? WORKFLOW[action].holdStops?.[hold.scope] : undefined;

/** Why the order's state rules an action out, if it does. Given a person, admin-only limits count too. */
export function obstacleTo(
  action: Action,
  order: OrderState,
  person?: Authority,
): string | undefined {
  const { from, label, obstacle, adminOnlyReason } = WORKFLOW[action];
  if (!from.includes(order.status)) {
    return `订单当前状态为“${ORDER_STATUS[order.status].label}”，不能${label}`;
  }
  if (order.hold && stoppedByHold(action, order.hold) === 'step') return describeHold(order.hold);
  const isRestricted = person && !can(person, 'orders.override');
  return obstacle?.(order) ?? (isRestricted ? adminOnlyReason?.(order) : undefined);
}

/** Whether an outbound batch has an approval status that the action may be taken on. */
export const appliesToBatch = (
  action: Action,
  batch: { approval_status: ApprovalStatus },
): boolean => WORKFLOW[action].batchFrom?.includes(batch.approval_status) ?? false;

/** Whether this person has the authority, whatever the order's state. */
export function isEntitled(
  person: Authority,
  action: Action,
  order: Pick<OrderState, 'owner'>,
): boolean {
  const { capability, ownerOnly } = WORKFLOW[action];
  return can(person, capability) && (!ownerOnly || ownsOrOverrides(person, order.owner.id));
}

const isPossible = (action: Action, order: OrderState, person?: Authority): boolean =>
  !obstacleTo(action, order, person) && (WORKFLOW[action].hasWork?.(order, person) ?? true);

/** Whether to offer this person the action's button. */
export const canTake = (person: Authority, action: Action, order: OrderState): boolean =>
  isEntitled(person, action, order) && isPossible(action, order, person);

/** Nobody is asked for a step that a hold stops. */
const waitsFor = (action: Action, order: OrderState): boolean =>
  !stoppedByHold(action, order.hold) &&
  isPossible(action, order) &&
  (WORKFLOW[action].isAwaited?.(order) ?? true);

/** The steps that the order is waiting for in order to move on, the most pressing first. */
export const nextActions = (order: OrderState): Action[] =>
  keysOf(WORKFLOW).filter((action) => WORKFLOW[action].queue && waitsFor(action, order));

/** The order's to-dos that do not hold up its next step, such as deciding a change request. */
export const nonBlockingActions = (order: OrderState): Action[] =>
  keysOf(WORKFLOW).filter((action) => {
    const { todo, queue } = WORKFLOW[action];
    return todo && !queue && waitsFor(action, order);
  });

/** The admin, who may take any action, is named only when no other role may. */
export function rolesTaking(action: Action): string {
  const admin = BUILT_IN_ROLES.admin.label;
  const others = rolesWith(WORKFLOW[action].capability).filter((role) => role !== admin);
  return others.join('或') || admin;
}

/** The people whom an action waits for by name. Empty when it waits for a role. */
export function ownersTaking(action: Action, order: OrderState): Person[] {
  if (WORKFLOW[action].ownerOnly) return [order.owner];
  if (action !== 'resubmitOutbound') return [];
  return (order.outbound_batches ?? [])
    .filter((batch) => appliesToBatch(action, batch))
    .map((batch) => batch.owner);
}

/** Names who takes an action. Given the active staff, it names the admin for an owner who cannot. */
export function whoTakes(action: Action, order: OrderState, staff?: readonly Authority[]): string {
  const { capability, ownerOnly } = WORKFLOW[action];
  const names = ownersTaking(action, order).map((owner) => {
    const isAble = staff?.some((one) => one.id === owner.id && can(one, capability)) ?? true;
    if (!isAble) return `${BUILT_IN_ROLES.admin.label}代${displayName(owner)}`;
    return (ownerOnly ? ownerTitle(order) : '') + displayName(owner);
  });
  return [...new Set(names)].join('、') || rolesTaking(action);
}
