import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import type { Order } from '@contract';
import { OrderUnavailable } from '@/domain/orders/OrderUnavailable';
import { useOrder } from '@/domain/orders/useOrder';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import { useFreshData } from './useFreshData';

export function FreshOrder({ id, sheet }: { id: number; sheet: (order: Order) => ReactNode }) {
  const query = useOrder(id);
  const order = useFreshData<Order>(query);
  if (!order) {
    return <OrderUnavailable query={query} gone="订单不存在或已被删除" failed="获取订单详情失败" />;
  }
  return (
    <>
      <Box sx={{ displayPrint: 'none', '& > *': { mb: 2 } }}>
        <LoadFailure query={query} whatFailed="刷新订单失败" stale />
      </Box>
      {sheet(order)}
    </>
  );
}
