import { useWatch } from 'react-hook-form';
import { stockTotals } from '@contract';
import type { Order, ProductType } from '@contract';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import { countOf } from '@/shared/form/QuantityField';
import { StockEffect } from '@/shared/stock/StockEffect';
import type { OrderValues, TypedLine } from './orderValues';

export const typedQuantity = (lines: TypedLine[], type: ProductType) =>
  countOf(lines.find((line) => line.product_type_name === type.name)?.quantity ?? '');

/** Appears once a quantity differs from the order's. */
export function AmendmentEffect({ order }: { order: Order }) {
  const lines = useWatch<OrderValues, 'order_items'>({ name: 'order_items' });
  const { data: types = [] } = useVerbQuery('getProductTypes', undefined);
  const added = types
    .filter((type) => typedQuantity(lines, type) > 0)
    .filter((type) => !order.order_items.some((item) => item.product_type.id === type.id))
    .map((product_type) => ({ ...stockTotals([]), product_type }));
  const effects = [...order.order_items, ...added].map((item) => ({
    product_type: item.product_type,
    before: item,
    after: { ...item, quantity: typedQuantity(lines, item.product_type) },
  }));
  if (effects.every(({ before, after }) => before.quantity === after.quantity)) return null;
  return <StockEffect order={order} effects={effects} show={['订单数量', '已入库', '待入库']} />;
}
