import { BUILT_IN_ROLES, can, displayName, rolesWith } from '../common';
import type { Authority, Person } from '../common';
import type { OrderState } from '../order-core';
import { ownerTitle } from '../owners';
import { appliesToBatch } from './rules';
import { WORKFLOW } from './table';
import type { Action } from './table';

/**
 * Names the roles that take an action. The admin may take any, and so is named only when no other
 * role may.
 */
export function rolesTaking(action: Action): string {
  const admin = BUILT_IN_ROLES.admin.label;
  const others = rolesWith(WORKFLOW[action].capability).filter((role) => role !== admin);
  return others.join('或') || admin;
}

/** The particular people whom an action waits for. The list is empty when it waits for a role. */
export function ownersTaking(action: Action, order: OrderState): Person[] {
  if (WORKFLOW[action].ownerOnly) return [order.owner];
  if (action !== 'resubmitOutbound') return [];
  return (order.outbound_batches ?? [])
    .filter((batch) => appliesToBatch(action, batch))
    .map((batch) => batch.owner);
}

/**
 * Names who takes an action. If the active `staff` are given, it names the admin in place of an
 * owner who can no longer take it.
 */
export function whoTakes(action: Action, order: OrderState, staff?: readonly Authority[]): string {
  const { capability, ownerOnly } = WORKFLOW[action];
  const names = ownersTaking(action, order).map((owner) => {
    const isAble = staff?.some((one) => one.id === owner.id && can(one, capability)) ?? true;
    if (!isAble) return `${BUILT_IN_ROLES.admin.label}代${displayName(owner)}`;
    return (ownerOnly ? ownerTitle(order) : '') + displayName(owner);
  });
  return [...new Set(names)].join('、') || rolesTaking(action);
}
