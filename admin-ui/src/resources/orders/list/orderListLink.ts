import type { CountFilter } from '@contract';

/** The address of the order list, narrowed by a filter. */
export const orderListLink = (filter: CountFilter & { user_id?: number }): string =>
  Object.keys(filter).length > 0
    ? `/orders?${new URLSearchParams({ filter: JSON.stringify(filter) })}`
    : '/orders';
