import { keysOf } from '../common';

interface MovementRule {
  label: string;
  /** Into the warehouse or out of it. */
  sign: 1 | -1;
  /** The order's total that it changes. A write-off touches only the ledger. */
  total?: 'inbound' | 'outbound';
  /** The ledger column that shows it. A reversal follows its receipt, which may be an imported one. */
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
