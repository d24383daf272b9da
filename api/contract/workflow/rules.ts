import { can, keysOf, ownsOrOverrides } from '../common';
import type { Authority } from '../common';
import { describeHold } from '../holds';
import { ORDER_STATUS } from '../order-core';
import type { ApprovalStatus, HoldEffect, HoldState, OrderState } from '../order-core';
import { WORKFLOW } from './table';
import type { Action } from './table';

/** What an order's hold stops of an action, if anything. */
export const stoppedByHold = (action: Action, hold: HoldState | null): HoldEffect | undefined =>
  hold ? WORKFLOW[action].holdStops?.[hold.scope] : undefined;

/**
 * Says why the order's state rules an action out, or gives undefined if it does not. If a person is
 * given, the limits that only an admin may pass count too.
 */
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

/** Whether this person is allowed the action at all, whatever state the order is in. */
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

/**
 * Whether this person may amend only the delivery details, as the owner of a reviewed order may.
 */
export const amendsOnlyDelivery = (person: Authority, order: OrderState): boolean =>
  isEntitled(person, 'amend', order) &&
  !obstacleTo('amend', order) &&
  !canTake(person, 'amend', order);

export const canBeWithdrawn = (batch: { approval_status: ApprovalStatus }): boolean =>
  appliesToBatch('withdrawOutbound', batch);
