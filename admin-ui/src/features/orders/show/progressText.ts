import { isFinished, isOutOfDate, PRODUCTION_STATUSES, UNIT } from '@contract';
import type { Door, Order, ProductType, StockLine } from '@contract';
import { buildingTotals } from '@/features/doors';
import { factoryDay, formatDateTime, formatDay } from '@/shared/text/dates';

/**
 * Words the status for a customer, who need not hear of the factory's reviews, rejections and
 * approvals.
 */
function statusOf(order: Order): string {
  const { status, total_quantity, total_inbound_quantity, total_outbound_quantity } = order;
  if (status === 'cancelled') return '已取消';
  if (total_outbound_quantity === total_quantity) return '已全部发货';
  if (isFinished(order)) return '已结案';
  if (total_outbound_quantity > 0) return '已部分发货';
  if (total_inbound_quantity === total_quantity) return '生产完成，等待发货';
  if (status === 'order_placement_approved' || status === 'ready_for_production')
    return '已确认，等待生产';
  return PRODUCTION_STATUSES.includes(status) ? '生产中' : '订单确认中';
}

type Part = StockLine & { product_type: ProductType };

const lineOf = ({ product_type, quantity, inbound_quantity, outbound_quantity }: Part) =>
  `${product_type.display_name}：共 ${quantity} ${UNIT}` +
  (inbound_quantity > 0 ? `，已完工 ${inbound_quantity}，已发货 ${outbound_quantity}` : '');

function buildingLines({ order_items, needs_recount }: Order, doors: Door[]): string[] {
  if (needs_recount || !doors.some(({ building }) => building)) return [];
  const types = order_items.map((item) => item.product_type);
  return buildingTotals(doors, types).flatMap(({ label, count, parts }) => [
    `${label}（${count} ${UNIT}）`,
    ...parts.map((part) => `· ${lineOf(part)}`),
  ]);
}

/** The notes are for colleagues only. A date that has passed is nothing to promise a customer. */
function workshopLines({ progress }: Order) {
  if (!progress) return [];
  const { stage, expected_date } = progress;
  return [
    stage && `当前工序：${stage.name}`,
    expected_date &&
      `预计完工：${isOutOfDate(progress, factoryDay()) ? '待确认' : formatDay(expected_date)}`,
  ];
}

/** A few lines to paste into a chat with the customer. */
export const progressText = (order: Order, company: string, doors: Door[]): string =>
  [
    `${company && `【${company}】`}${order.project_name}`,
    `订单号：${order.order_number}`,
    `当前进度：${statusOf(order)}`,
    ...workshopLines(order),
    order.door_count && `订单总数：${order.door_count} ${UNIT}`,
    ...order.order_items.map(lineOf),
    ...buildingLines(order, doors),
    order.due_date && `交货日期：${formatDay(order.due_date)}`,
    `（截至 ${formatDateTime(new Date())}）`,
  ]
    .filter(Boolean)
    .join('\n');
