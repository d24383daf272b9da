import { useParams } from 'react-router-dom';
import {
  FILE_FIELD,
  isFinal,
  leftToReceive,
  ORDER_STATUS,
  ORDER_TYPE_LABELS,
  partsOf,
  PRODUCTION_STATUSES,
} from '@contract';
import type { Door, Order } from '@contract';
import { hasSchedule, useDoors } from '@/domain/doors/useDoors';
import { SHEETS_IN_DOUBT } from '@/domain/orders/changeNotices';
import { OrderUnavailable } from '@/domain/orders/OrderUnavailable';
import { DoorTable } from '@/domain/print/DoorTable';
import { FreshOrder } from '@/domain/print/FreshOrder';
import type { Caution } from '@/domain/print/Paper';
import { PrintPage } from '@/domain/print/PrintPage';
import { ProductTable, SheetFacts, SheetNotes, Signatures } from '@/domain/print/sheetParts';
import { formatDate, formatDay } from '@/shared/text/dates';

function cautionFor(order: Order): Caution | undefined {
  const { status, hold } = order;
  // The hold's reason stays off the sheet, which goes round the workshop.
  if (hold?.scope === 'all') {
    return { stamp: '已暂停 不得生产', reason: '订单已全部暂停，本单不能作为生产依据' };
  }
  if (PRODUCTION_STATUSES.includes(status)) {
    return order.needs_recheck ? { stamp: '单据待复核', reason: SHEETS_IN_DOUBT } : undefined;
  }
  const { label } = ORDER_STATUS[status];
  return {
    stamp: `${isFinal(order) ? label : '未下达'} 不得生产`,
    reason: `订单当前状态为“${label}”，本单不能作为生产依据`,
  };
}

const leftToMake = (door: Door) => ({
  door,
  counts: new Map(partsOf([door]).map((part) => [part.product_type_name, leftToReceive(part)])),
});

const sheetName = (order: Order, name: string | null) =>
  name && order.needs_recheck ? `${name}（可能已过时）` : name;

const SIGNATURES = <Signatures signers={['派工', '车间', '质检', '仓库']} />;

const JobNotes = ({ order }: { order: Order }) => (
  <SheetNotes
    notes={{
      订单变更: order.change_warnings.join('\n'),
      [FILE_FIELD.technical_cutting_sheet.label]: sheetName(
        order,
        order.technical_cutting_sheet_name,
      ),
      [FILE_FIELD.production_sheet.label]: sheetName(order, order.production_sheet_name),
      技术审核意见: order.technical_review_notes,
      生产备注: order.production_notes,
      订单备注: order.remarks,
      原订单号: order.legacy_number,
    }}
  />
);

const JobSheet = ({ order, doors }: { order: Order; doors: Door[] }) => (
  <PrintPage title="派工单" order={order} caution={cautionFor(order)}>
    <SheetFacts
      facts={{
        项目名称: order.project_name,
        订单号: order.order_number,
        客户: order.customer,
        交货日期: order.due_date && formatDay(order.due_date),
        下单人: `${order.ordered_by}（${ORDER_TYPE_LABELS[order.order_type]}）`,
        下单日期: formatDate(order.created_at),
      }}
    />
    <ProductTable
      lines={order.order_items}
      figures={{
        订单数量: (item) => item.quantity,
        已入库: (item) => item.inbound_quantity,
        待完成: leftToReceive,
      }}
      blank="本次完工"
      ending={
        doors.length === 0 && (
          <>
            <JobNotes order={order} />
            {SIGNATURES}
          </>
        )
      }
    />
    {doors.length > 0 && <JobNotes order={order} />}
    {doors.length > 0 && (
      <DoorTable
        caption={order.needs_recount ? '门窗明细：各行待完成的数量要盘点后才知道' : '门窗明细'}
        lines={doors.map(leftToMake)}
        types={order.needs_recount ? [] : order.order_items.map((item) => item.product_type)}
        figures={{ 樘数: ({ door }) => door.quantity }}
        counted="待完成"
        blank="本次完工"
        ending={SIGNATURES}
      />
    )}
  </PrintPage>
);

function WithItsLines({ order }: { order: Order }) {
  const query = useDoors(order);
  if (!hasSchedule(order)) return <JobSheet order={order} doors={[]} />;
  if (query.data && !query.isPlaceholderData) return <JobSheet order={order} doors={query.data} />;
  return <OrderUnavailable query={query} gone="订单不存在或已被删除" failed="获取门窗明细失败" />;
}

export default function JobSheetPage() {
  return (
    <FreshOrder id={Number(useParams().id)} sheet={(order) => <WithItsLines order={order} />} />
  );
}
