import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import type { Order } from '@contract';
import { OrderUnavailable } from '@/domain/orders/OrderUnavailable';
import { useOrder } from '@/domain/orders/useOrder';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import type { Retryable } from '@/shared/ui/LoadFailure';
import { useFreshData } from './useFreshData';

/** Warns, on screen only, that the sheet below may be out of date. */
export const RefreshFailure = (props: { query: Retryable; whatFailed: string }) => (
  <Box sx={{ displayPrint: 'none', '& > *': { mb: 2 } }}>
    <LoadFailure {...props} stale />
  </Box>
);

export function FreshOrder({ id, sheet }: { id: number; sheet: (order: Order) => ReactNode }) {
  const query = useOrder(id);
  const order = useFreshData<Order>(query);
  if (!order) {
    return <OrderUnavailable query={query} gone="订单不存在或已被删除" failed="获取订单详情失败" />;
  }
  return (
    <>
      <RefreshFailure query={query} whatFailed="刷新订单失败" />
      {sheet(order)}
    </>
  );
}
