import { sumBy } from '../common';
import type { OrderStatus } from './statuses';

/**
 * The stock of one product type of one order. At every moment, outbound + reserved ≤ inbound ≤
 * quantity.
 */
export interface StockLine {
  quantity: number;
  inbound_quantity: number;
  /** This counts approved shipments only. */
  outbound_quantity: number;
  /** What the outbound batches that await approval have set aside. */
  reserved_quantity: number;
}

export const stockTotals = (lines: readonly StockLine[]): StockLine => ({
  quantity: sumBy(lines, (line) => line.quantity),
  inbound_quantity: sumBy(lines, (line) => line.inbound_quantity),
  outbound_quantity: sumBy(lines, (line) => line.outbound_quantity),
  reserved_quantity: sumBy(lines, (line) => line.reserved_quantity),
});

export const leftToReceive = (line: StockLine): number =>
  Math.max(0, line.quantity - line.inbound_quantity);

/** What is in the warehouse, whether it is reserved or not. */
export const onHand = (line: StockLine): number =>
  Math.max(0, line.inbound_quantity - line.outbound_quantity);

export const availableToShip = (line: StockLine): number =>
  Math.max(0, onHand(line) - line.reserved_quantity);

/** What was ordered and has not shipped yet. */
export const stillOwed = (line: StockLine): number =>
  Math.max(0, line.quantity - line.outbound_quantity);

/** The status of an order whose production has started. */
export function statusFromStock(lines: readonly StockLine[]): OrderStatus {
  const {
    quantity: ordered,
    inbound_quantity: received,
    outbound_quantity: shipped,
  } = stockTotals(lines);
  if (received === 0) return 'in_production';
  if (received < ordered) return shipped === 0 ? 'partial_inbound' : 'partial_inbound_outbound';
  if (shipped === 0) return 'in_warehouse';
  return shipped < ordered ? 'partial_outbound' : 'out_warehouse';
}

/**
 * Splits a shipment over the lines in proportion to what was ordered, the last taking the
 * remainder. No line gets more than it has available; the overflow goes to those with room.
 */
export function splitShipment(total: number, lines: readonly StockLine[]): number[] {
  const ordered = stockTotals(lines).quantity;
  let left = total;
  const take = (wanted: number) => {
    const taken = Math.min(wanted, left);
    left -= taken;
    return taken;
  };
  return lines
    .map((line, index) => {
      const isLast = index === lines.length - 1;
      const proportional = isLast ? left : Math.floor((total * line.quantity) / ordered);
      return { line, share: take(Math.min(proportional, availableToShip(line))) };
    })
    .map(({ line, share }) => share + take(availableToShip(line) - share));
}

export const overInboundMessage = (remaining: number): string =>
  `入库数量不能超过该产品类型的剩余数量 ${remaining} 樘`;

export const overOutboundMessage = (available: number): string =>
  `出库数量不能超过该产品类型的剩余数量 ${available} 樘`;

export const overWholeOrderMessage = (available: number): string =>
  `出库数量不能超过最大可出库数量 ${available} 樘`;
