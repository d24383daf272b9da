import { useGetOne } from 'react-admin';
import type { Order } from '@contract';
import { POLL_MS } from '@/shared/api/useVerbQuery';

/** The pages show a failed read themselves, in place of react-admin's toast and redirect. */
const onError = () => undefined;

// `meta` is part of the cache key. It keeps a list's rows from standing in for the whole order.
export const LIVE_ORDER = { meta: { read: 'live' }, refetchInterval: POLL_MS, onError };

/** A form reads the order once and never again, so that it sends the version that the user saw. */
export const ORDER_SNAPSHOT = {
  meta: { read: 'snapshot' },
  gcTime: 0,
  staleTime: 'static',
  onError,
} as const;

export const liveOrderKey = (id: number) => [
  'orders',
  'getOne',
  { id: String(id), meta: LIVE_ORDER.meta },
];

export function useOrder(
  id: number,
  options: typeof LIVE_ORDER | typeof ORDER_SNAPSHOT = LIVE_ORDER,
) {
  const { meta, ...queryOptions } = options;
  return useGetOne<Order>('orders', { id, meta }, queryOptions);
}
