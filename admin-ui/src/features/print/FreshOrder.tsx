import type { ReactNode } from 'react';
import type { Order } from '@contract';
import { OrderUnavailable } from '@/shared/orders/OrderUnavailable';
import { useOrder } from '@/shared/orders/useOrder';

/** Paper cannot be refreshed, so a sheet is drawn only from an order that was just read. */
export function FreshOrder({ id, sheet }: { id: number; sheet: (order: Order) => ReactNode }) {
  const query = useOrder(id);
  if (query.isSuccess && query.isFetchedAfterMount) return sheet(query.data);
  return <OrderUnavailable query={query} gone="订单不存在或已被删除" failed="获取订单详情失败" />;
}
