import type { BatchDoor, OutboundBatch } from '@contract';
import { linesOfBatch } from '@/domain/doors/lines';
import { describeLines } from '@/domain/orders/describe';
import { DoorTable } from '@/domain/print/DoorTable';
import type { OrderPaper } from '@/domain/print/PrintPage';
import { ProductTable, SheetFacts, SheetNotes, Signatures } from '@/domain/print/sheetParts';
import { formatDate } from '@/shared/text/dates';
import { displayName } from '@/shared/text/describe';
import { cautionFor } from './caution';
import { LabelTable } from './LabelTable';

interface Props {
  batch: OutboundBatch;
  doors: BatchDoor[];
  /** A `PrintPage` for a note alone, or an `OrderPaper` for one of several. */
  Sheet: typeof OrderPaper;
}

/** The customer keeps this sheet, so the order's remarks and the approver's opinion stay off it. */
export function DeliveryNote({ batch, doors, Sheet }: Props) {
  const { order } = batch;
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
          // In a stack, an older browser has no other mark on a long note's last page.
          注意: caution?.stamp ?? null,
          审批人: isApproved && batch.decided_by ? displayName(batch.decided_by) : null,
        }}
      />
      <Signatures signers={['仓库发货', '送货司机', '客户签收']} />
    </>
  );
  return (
    <Sheet
      title="送货单"
      order={order}
      reference={batch.batch_number}
      tab="batches"
      caution={caution}
      showsContact
    >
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
    </Sheet>
  );
}
