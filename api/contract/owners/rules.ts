import { can } from '../common';
import type { Authority } from '../common';
import type { HandOverCounts } from './answers';

export const OWNER_LABEL = '跟单员';

/** An owner must be able to carry an order from its resubmission to its last shipment. */
export const mayOwnOrders = (person: Authority): boolean =>
  can(person, 'orders.create') && can(person, 'outbound.request');

export interface Owned {
  user: { id: number };
  owner: { id: number };
}

export const wasHandedOver = ({ user, owner }: Owned): boolean => owner.id !== user.id;

/** What to call an order's owner. Staff meet the word 跟单员 only once an order is handed over. */
export const ownerTitle = (order: Owned): string => (wasHandedOver(order) ? OWNER_LABEL : '创建人');

/** Whether the successor must be able to own orders. Mentions alone can go to anyone. */
export const needsClerk = (counts: HandOverCounts): boolean =>
  counts.order_count + counts.batch_count > 0;

/** Reads `12 个订单、1 个出库批次和 2 条留言`. */
export function describeHandOver({
  order_count,
  batch_count,
  mention_count,
}: HandOverCounts): string {
  const parts = [
    order_count > 0 && `${order_count} 个订单`,
    batch_count > 0 && `${batch_count} 个出库批次`,
    mention_count > 0 && `${mention_count} 条留言`,
  ].filter(Boolean);
  return [parts.slice(0, -1).join('、'), parts.at(-1)].filter(Boolean).join('和 ');
}
