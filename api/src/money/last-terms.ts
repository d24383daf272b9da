import type { LastTerms } from '@contract';
import { referenced } from '@api/order-core/read/order-record';
import type { Reader } from '@api/platform/database/rows';
import { latestTerms, ordersById } from './dues.queries';
import { orderName } from './present-money';

/** The terms of the customer's latest order that has any, other than `except`. */
export async function lastTermsOf(
  reader: Reader,
  customerId: number,
  except?: number,
): Promise<LastTerms> {
  const oldestFirst = (await latestTerms(reader, customerId)).reverse();
  const termsByOrder = new Map(oldestFirst.map((one) => [one.order_id ?? 0, one.terms ?? []]));
  const orders = await ordersById(reader, [...termsByOrder.keys()]);
  const [last] = [...termsByOrder]
    .filter(([id, terms]) => id !== except && terms.length > 0 && !referenced(orders, id).deleted)
    .sort(([a], [b]) => b - a);
  return last ? { ...orderName(referenced(orders, last[0])), instalments: last[1] } : null;
}
