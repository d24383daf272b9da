import { useParams } from 'react-router-dom';
import { useBatchDoors } from '@/domain/doors/useDoors';
import { OrderUnavailable } from '@/domain/orders/OrderUnavailable';
import { RefreshFailure } from '@/domain/print/FreshOrder';
import { PrintPage } from '@/domain/print/PrintPage';
import { useFreshData } from '@/domain/print/useFreshData';
import { POLL_MS, useVerbQuery } from '@/shared/api/useVerbQuery';
import { DeliveryNote } from './DeliveryNote';

export default function DeliveryNotePage() {
  const query = useVerbQuery(
    'getOutboundBatch',
    { id: Number(useParams().id) },
    { pollMs: POLL_MS },
  );
  // Lines that the server filled in by itself may not be what is on the truck, so they are not
  // printed.
  const held = useBatchDoors(query.data?.doors_named ? query.data : undefined);
  const batch = useFreshData(query);
  if (!batch) {
    return <OrderUnavailable query={query} gone="出库批次不存在" failed="获取出库批次失败" />;
  }
  const doors = batch.doors_named ? held.data : [];
  if (!doors)
    return <OrderUnavailable query={held} gone="出库批次不存在" failed="获取批次明细失败" />;
  return (
    <>
      <RefreshFailure query={query} whatFailed="刷新出库批次失败" />
      <DeliveryNote batch={batch} doors={doors} Sheet={PrintPage} />
    </>
  );
}
