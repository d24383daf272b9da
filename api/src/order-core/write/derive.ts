import {
  REVIEWED_STATUSES,
  STARTED_STATUSES,
  WORKSHOP_STATUSES,
  isAtRisk,
  isFinal,
  isFinished,
  statusFromStock,
  stockTotals,
} from '@contract';
import type { StockLine } from '@contract';
import type { MovementRow, OrderRow } from '../entities';

export const obeysStockRule = (line: StockLine): boolean =>
  line.outbound_quantity >= 0 &&
  line.outbound_quantity + line.reserved_quantity <= line.inbound_quantity &&
  line.inbound_quantity <= line.quantity;

/** Status and confirmations of a started order follow from its quantities. */
function columnsFromStock(order: OrderRow, stock: readonly StockLine[]): Partial<OrderRow> {
  if (!STARTED_STATUSES.includes(order.status)) return {};
  const { quantity, inbound_quantity, outbound_quantity } = stockTotals(stock);
  return {
    status: statusFromStock(stock),
    ...(inbound_quantity < quantity && { inbound_completed_by: null, inbound_completed_at: null }),
    ...(outbound_quantity < quantity && {
      outbound_completed_by: null,
      outbound_completed_at: null,
    }),
  };
}

/** Sorted by date, not taken in order of entry, since the clock may have been set back. */
export function stockMovedSpan(movements: readonly MovementRow[]): Partial<OrderRow> {
  const dates = movements.map((one) => one.created_at).sort((a, b) => Number(a) - Number(b));
  return { stock_moved_from: dates[0] ?? null, stock_moved_until: dates.at(-1) ?? null };
}

/** Whether something keeps an order in somebody's to-dos after it is over. */
const hasLooseEnds = (order: OrderRow): boolean =>
  order.open_mentions !== null ||
  order.open_change_request !== null ||
  order.needs_recheck ||
  (isFinal(order) && order.change_warnings.length > 0);

/**
 * Progress ends when the order leaves the workshop. If a reversal, a scrap or an amendment brings
 * the order back, the old stage and date would be a guess, so it starts with none.
 */
function standingProgress(order: OrderRow): OrderRow['progress'] {
  const { progress } = order;
  if (!progress || order.deleted || !WORKSHOP_STATUSES.includes(order.status)) return null;
  const riskIsOver = progress.unseen_risk_at && !isAtRisk(order);
  return riskIsOver ? { ...progress, unseen_risk_at: undefined } : progress;
}

/** The order with every column that follows from the others brought up to date. */
export function withDerivedColumns(stored: OrderRow, stock: readonly StockLine[]): OrderRow {
  const needs_recheck = stored.needs_recheck && REVIEWED_STATUSES.includes(stored.status);
  const order = { ...stored, needs_recheck, ...columnsFromStock(stored, stock) };
  const outbound_completed = order.outbound_completed_at !== null;
  const isOver = isFinal(order) || isFinished({ status: order.status, outbound_completed });
  return {
    ...order,
    unfinished: !order.deleted && !isOver,
    lingering: !order.deleted && isOver && hasLooseEnds(order),
    hold: order.deleted || isFinal(order) ? null : order.hold,
    progress: standingProgress(order),
    cancelled: !order.deleted && order.status === 'cancelled',
    total_quantity: stockTotals(stock).quantity,
  };
}
