import { useState } from 'react';
import { isGone } from '@/domain/orders/OrderUnavailable';

/** Paper cannot be refreshed, so a sheet needs a read made for it. A later failed poll leaves it. */
export function useFreshData<Data>(query: { data?: Data; dataUpdatedAt: number; error: unknown }) {
  const [cachedAt] = useState(query.dataUpdatedAt);
  return query.dataUpdatedAt !== cachedAt && !isGone(query.error) ? query.data : undefined;
}
