import { useParams } from 'react-router-dom';
import { APPROVAL_STATUS } from '@contract';
import type { Order, OutboundBatch } from '@contract';
import { POLL_MS, useVerbQuery } from '@/shared/api/useVerbQuery';
import { OrderUnavailable } from '@/shared/orders/OrderUnavailable';
import { formatDate } from '@/shared/text/dates';
import { describeLines, displayName } from '@/shared/text/describe';
import { FreshOrder } from './FreshOrder';
import { PrintPage } from './PrintPage';
import type { Caution } from './PrintPage';
import { ProductTable, SheetFacts, SheetNotes, Signatures } from './sheetParts';

const cautionFor = ({ approval_status }: OutboundBatch): Caution | undefined =>
  approval_status === 'approved'
    ? undefined
    : {
        stamp: '未经审批 不得发货',
        reason: `本批次${APPROVAL_STATUS[approval_status].label}，本单不能作为发货凭证`,
      };

/** The customer keeps this sheet, so the order's remarks and the approver's opinion stay off it. */
function DeliveryNote({ order, batch }: { order: Order; batch: OutboundBatch }) {
  const caution = cautionFor(batch);
  return (
    <PrintPage title="送货单" order={order} reference={batch.batch_number} caution={caution}>
      <SheetFacts
        facts={{
          客户: order.customer,
          订单号: order.order_number,
          项目名称: order.project_name,
          批次号: batch.batch_number,
          送货地址: order.delivery_address,
          出库日期: caution ? null : formatDate(batch.decided_at),
          联系人: order.contact,
          制单人: displayName(batch.user),
        }}
      />
      <ProductTable
        lines={batch.batch_items}
        figures={{ 送货数量: (item) => item.quantity }}
        blank="实收数量"
      />
      <SheetNotes
        notes={{
          备注: batch.notes,
          已退货: describeLines(batch.returns),
          审批人: !caution && batch.decided_by ? displayName(batch.decided_by) : null,
        }}
      />
      <Signatures signers={['仓库发货', '送货司机', '客户签收']} />
    </PrintPage>
  );
}

export default function DeliveryNotePage() {
  const query = useVerbQuery(
    'getOutboundBatch',
    { id: Number(useParams().id) },
    { pollMs: POLL_MS },
  );
  if (!query.isSuccess || !query.isFetchedAfterMount) {
    return <OrderUnavailable query={query} gone="出库批次不存在" failed="获取出库批次失败" />;
  }
  const batch = query.data;
  return (
    <FreshOrder
      id={batch.order_id}
      sheet={(order) => <DeliveryNote order={order} batch={batch} />}
    />
  );
}
