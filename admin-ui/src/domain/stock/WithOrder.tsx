import type { ReactNode } from 'react';
import type { Order } from '@contract';
import { useOrder } from '@/domain/orders/useOrder';
import { NotLoaded } from '@/shared/ui/LoadFailure';

/**
 * Reads the whole order for one part of a batch's dialog. The rest of the dialog does not wait for
 * it.
 */
export function WithOrder({ id, children }: { id: number; children: (order: Order) => ReactNode }) {
  const query = useOrder(id);
  if (query.data) return children(query.data);
  return <NotLoaded query={query} whatFailed="获取订单详情失败" />;
}
