import { useState } from 'react';
import type { OrderItem } from '@contract';

/**
 * The largest quantity that a form accepts for an item. It never falls below the figure when the
 * form opened: if a try was saved but its answer was lost, the stock has fallen by that very batch,
 * and the retry must still reach the server to be recognised. The server checks the true figure.
 */
export function useStockLimit(items: OrderItem[], remaining: (item: OrderItem) => number) {
  const [atOpening] = useState(() => new Map(items.map((item) => [item.id, remaining(item)])));
  return (item: OrderItem) => Math.max(remaining(item), atOpening.get(item.id) ?? 0);
}
