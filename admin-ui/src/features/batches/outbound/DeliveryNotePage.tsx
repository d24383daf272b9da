import { useParams } from 'react-router-dom';
import { APPROVAL_STATUS } from '@contract';
import type { BatchDoor, Order, OutboundBatch } from '@contract';
import { linesOfBatch } from '@/domain/doors/lines';
import { useBatchDoors } from '@/domain/doors/useDoors';
import { describeLines } from '@/domain/orders/describe';
import { OrderUnavailable } from '@/domain/orders/OrderUnavailable';
import { DoorTable } from '@/domain/print/DoorTable';
import { FreshOrder } from '@/domain/print/FreshOrder';
import { PrintPage } from '@/domain/print/PrintPage';
import type { Caution } from '@/domain/print/PrintPage';
import { ProductTable, SheetFacts, SheetNotes, Signatures } from '@/domain/print/sheetParts';
import { useFreshData } from '@/domain/print/useFreshData';
import { POLL_MS, useVerbQuery } from '@/shared/api/useVerbQuery';
import { formatDate } from '@/shared/text/dates';
import { displayName } from '@/shared/text/describe';
import { LabelTable } from './LabelTable';

function cautionFor(batch: OutboundBatch): Caution | undefined {
  const caution = (stamp: string, reason: string) => ({
    stamp: `${stamp} 不得发货`,
    reason: `${reason}，本单不能作为发货凭证`,
  });
  if (batch.order.status === 'cancelled') return caution('已取消', '订单已取消');
  if (batch.approval_status !== 'approved') {
    return caution('未经审批', `本批次${APPROVAL_STATUS[batch.approval_status].label}`);
  }
  if (batch.returned_quantity >= batch.quantity) return caution('已退货', '本批次已全部退货');
  return undefined;
}

interface Props {
  order: Order;
  batch: OutboundBatch;
  doors: BatchDoor[];
}

/** The customer keeps this sheet, so the order's remarks and the approver's opinion stay off it. */
function DeliveryNote({ order, batch, doors }: Props) {
  const caution = cautionFor(batch);
  const isApproved = batch.approval_status === 'approved';
  const [hasLabels, hasDoors] = [batch.ranges.length > 0, doors.length > 0];
  const ending = (
    <>
      <SheetNotes
        notes={{
          车辆: batch.vehicle,
          备注: batch.notes,
          已退货: describeLines(batch.returns),
          审批人: isApproved && batch.decided_by ? displayName(batch.decided_by) : null,
        }}
      />
      <Signatures signers={['仓库发货', '送货司机', '客户签收']} />
    </>
  );
  return (
    <PrintPage title="送货单" order={order} reference={batch.batch_number} caution={caution}>
      <SheetFacts
        facts={{
          客户: order.customer,
          订单号: order.order_number,
          项目名称: order.project_name,
          批次号: batch.batch_number,
          送货地址: batch.delivery_address,
          出库日期: isApproved ? formatDate(batch.decided_at) : null,
          联系人: batch.contact,
          制单人: displayName(batch.user),
        }}
      />
      <ProductTable
        lines={batch.batch_items}
        figures={{ 送货数量: (item) => item.quantity }}
        blank="实收数量"
        ending={!hasLabels && !hasDoors && ending}
      />
      {hasLabels && <LabelTable ranges={batch.ranges} ending={!hasDoors && ending} />}
      {hasDoors && (
        <DoorTable
          caption="送货明细"
          lines={linesOfBatch(doors)}
          types={batch.batch_items.map((item) => item.product_type)}
          blank="实收"
          ending={ending}
        />
      )}
    </PrintPage>
  );
}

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
    <FreshOrder
      id={batch.order_id}
      sheet={(order) => <DeliveryNote order={order} batch={batch} doors={doors} />}
    />
  );
}
