import { useState } from 'react';
import { isGone } from '@/domain/orders/OrderUnavailable';

/**
 * Paper cannot be refreshed, so a sheet never uses cached data. Once it has been read, a failed
 * poll does not remove it.
 */
export function useFreshData<Data>(query: { data?: Data; dataUpdatedAt: number; error: unknown }) {
  const [cachedAt] = useState(query.dataUpdatedAt);
  return query.dataUpdatedAt !== cachedAt && !isGone(query.error) ? query.data : undefined;
}
