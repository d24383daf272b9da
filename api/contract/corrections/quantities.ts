import { sumBy } from '../common';
import { availableToShip } from '../order-core';
import type { ApprovalStatus, StockLine } from '../order-core';

// How much a correction may take. The server enforces it, and dialogs show it beforehand.

interface LineWithProductType {
  product_type: { id: number };
  quantity: number;
}

/** The part of an outbound batch that these rules depend on. */
export interface ShipmentState {
  batch_number: string;
  approval_status: ApprovalStatus;
  batch_items: readonly LineWithProductType[];
  returns: readonly LineWithProductType[];
}

const amountOf = (lines: readonly LineWithProductType[], typeId: number) =>
  sumBy(lines, (line) => (line.product_type.id === typeId ? line.quantity : 0));

/** The batch's quantity of one product type, less what has been returned. */
export const notReturned = (batch: ShipmentState, typeId: number): number =>
  amountOf(batch.batch_items, typeId) - amountOf(batch.returns, typeId);

/** The part of an inbound batch that these rules depend on. */
export interface ReceiptState {
  batch_items: readonly LineWithProductType[];
  reversals: readonly LineWithProductType[];
}

/** The receipt's quantity of one product type, less what has been reversed. */
export const notReversed = (receipt: ReceiptState, typeId: number): number =>
  amountOf(receipt.batch_items, typeId) - amountOf(receipt.reversals, typeId);

/** How much of one of the order's items a reversal of this receipt may take. */
export const reversible = (receipt: ReceiptState, item: StockLine & LineWithProductType): number =>
  Math.min(notReversed(receipt, item.product_type.id), availableToShip(item));

interface Stocked<Batch> {
  order_items: readonly (StockLine & LineWithProductType)[];
  outbound_batches: readonly Batch[];
}

/**
 * The pending and approved outbound batches that use stock which reversing this receipt would
 * remove.
 */
export function shipmentsInTheWay<Batch extends ShipmentState>(
  order: Stocked<Batch>,
  receipt: ReceiptState,
): Batch[] {
  const shortTypes = order.order_items
    .filter((item) => availableToShip(item) < notReversed(receipt, item.product_type.id))
    .map((item) => item.product_type.id);
  return order.outbound_batches
    .filter(
      ({ approval_status }) => approval_status === 'pending' || approval_status === 'approved',
    )
    .filter((batch) => shortTypes.some((typeId) => notReturned(batch, typeId) > 0));
}

/** Says why the rest of a receipt cannot be reversed in full, or gives undefined if it can. */
export function obstacleToReversal(
  order: Stocked<ShipmentState>,
  receipt: ReceiptState & { reversed: boolean },
): string | undefined {
  if (receipt.reversed) return '该入库批次已经红冲';
  const inTheWay = shipmentsInTheWay(order, receipt).map(
    (batch) =>
      `${batch.batch_number}（${batch.approval_status === 'pending' ? '待审批' : '已出库'}）`,
  );
  if (inTheWay.length > 0) {
    return `这批货已被出库批次占用，不能红冲。请先撤回或登记退货：${inTheWay.join('、')}`;
  }
  const isInStock = receipt.batch_items.every(({ product_type: { id } }) => {
    const item = order.order_items.find(({ product_type }) => product_type.id === id);
    return notReversed(receipt, id) <= (item ? availableToShip(item) : 0);
  });
  return isInStock ? undefined : '这批货已有报废，不能整批红冲。请填写要红冲的数量';
}
