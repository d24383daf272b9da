import { ORDER_LIST, sumBy } from '@contract';
import type { Todos } from '@contract';

/**
 * Counts the to-dos of one page, or of all pages. The count equals the rows that the badge opens.
 */
export function badgeOf(todos: Todos | undefined, page?: string) {
  const groups = (todos?.groups ?? []).filter(
    (group) => !group.optional && (!page || group.page === page),
  );
  const inQueues = groups.filter((group) => group.page !== ORDER_LIST);
  // The order list has one row for an order, however many to-dos that has.
  const inOrderList = inQueues.length < groups.length ? (todos?.order_list_count ?? 0) : 0;
  return {
    kinds: groups.map(({ kind }) => kind),
    count: inOrderList + sumBy(inQueues, ({ count }) => count),
  };
}
