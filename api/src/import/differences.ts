import { In } from 'typeorm';
import type { EntityManager } from 'typeorm';
import { IMPORT_DETAILS, ORDER_TYPE_LABELS } from '@contract';
import type { ImportDifference, ImportRow, PlannedOrder, ProductType } from '@contract';
import { OrderItemRow, MovementRow } from '@api/order-core/entities';
import type { OrderRow } from '@api/order-core/entities';

/**
 * An order's figures, named as the import's columns. They are the opening balances, which later
 * work does not change.
 */
type Figures = Record<(typeof FIGURES)[number], number>;

/** The stored figures, by the id of their product type. */
type StoredLines = Map<number, Figures>;

const FIGURES = ['quantity', 'inbound_quantity', 'outbound_quantity'] as const;

export async function storedLinesOf(manager: EntityManager, orders: OrderRow[]) {
  const byOrder = new Map(orders.map(({ id }) => [id, new Map<number, Figures>()]));
  if (orders.length === 0) return byOrder;
  const order_id = In([...byOrder.keys()]);
  for (const item of await manager.findBy(OrderItemRow, { order_id })) {
    const figures = { quantity: item.quantity, inbound_quantity: 0, outbound_quantity: 0 };
    byOrder.get(item.order_id)?.set(item.product_type_id, figures);
  }
  const kind = In(['imported_receipt', 'imported_shipment']);
  for (const movement of await manager.findBy(MovementRow, { order_id, kind })) {
    const figures = byOrder.get(movement.order_id)?.get(movement.product_type_id);
    const balance = movement.kind === 'imported_receipt' ? 'inbound_quantity' : 'outbound_quantity';
    if (figures) figures[balance] += Math.abs(movement.quantity);
  }
  return byOrder;
}

/**
 * Lists the details in which a row differs from the order. A blank cell never counts as a
 * difference.
 */
const differingDetails = (given: ImportRow, order: OrderRow) =>
  IMPORT_DETAILS.filter((field) => given[field] && given[field] !== order[field]).map((field) => ({
    field,
    stored: field === 'order_type' ? ORDER_TYPE_LABELS[order[field]] : (order[field] ?? ''),
  }));

const differingFigures = (given: ImportRow, figures: Figures) =>
  FIGURES.filter((field) => (given[field] ?? 0) !== figures[field]).map((field) => ({
    field,
    stored: String(figures[field]),
  }));

/** Lists where the rows of an order that was imported before disagree with what is stored. */
export function differencesOf(
  planned: PlannedOrder,
  stored: { order: OrderRow; lines: StoredLines },
  { rows, types }: { rows: ImportRow[]; types: ProductType[] },
): ImportDifference[] {
  const field = 'product_type_name' as const;
  const changed = planned.lines.flatMap(({ row, type }) => {
    const [given, figures] = [rows[row], stored.lines.get(type.id)];
    if (!given) return [];
    const inLine = figures ? differingFigures(given, figures) : [{ field, stored: '没有这一项' }];
    return [...differingDetails(given, stored.order), ...inLine].map((each) => ({ row, ...each }));
  });
  const dropped = [...stored.lines]
    .filter(([id]) => !planned.lines.some(({ type }) => type.id === id))
    .map(([id, { quantity }]) => {
      const name = types.find((type) => type.id === id)?.display_name ?? '';
      return { row: planned.firstRow, field, stored: `另有${name}，订单数量 ${quantity}` };
    });
  return [...changed, ...dropped];
}
