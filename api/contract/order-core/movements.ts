import { keysOf } from '../common';

interface MovementRule {
  label: string;
  /** 1 moves stock into the warehouse, and -1 moves it out. */
  sign: 1 | -1;
  /**
   * Which of the order's totals the movement alters. A write-off alters none, and shows only in the
   * ledger.
   */
  total?: 'inbound' | 'outbound';
  /**
   * The ledger column that shows the movement. A reversal goes in its receipt's column, which is
   * `adjustment` if the receipt was imported.
   */
  column: 'inbound' | 'outbound' | 'adjustment';
}

const kinds = {
  receipt: { label: '入库', sign: 1, total: 'inbound', column: 'inbound' },
  shipment: { label: '出库', sign: -1, total: 'outbound', column: 'outbound' },
  reversal: { label: '入库红冲', sign: -1, total: 'inbound', column: 'inbound' },
  scrap: { label: '报废', sign: -1, total: 'inbound', column: 'adjustment' },
  return: { label: '退货', sign: 1, total: 'outbound', column: 'adjustment' },
  write_off: { label: '核销', sign: -1, column: 'adjustment' },
  imported_receipt: { label: '期初入库', sign: 1, total: 'inbound', column: 'adjustment' },
  imported_shipment: { label: '期初出库', sign: -1, total: 'outbound', column: 'adjustment' },
} satisfies Record<string, MovementRule>;

export type MovementKind = keyof typeof kinds;
export const MOVEMENT_KIND: Record<MovementKind, MovementRule> = kinds;
export const MOVEMENT_KINDS = keysOf(kinds);
