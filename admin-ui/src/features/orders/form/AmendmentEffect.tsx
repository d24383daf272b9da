import { useWatch } from 'react-hook-form';
import { afterScrap, compareSchedules, remakeScrap, stockTotals, totalsByType } from '@contract';
import type { Order, ProductType } from '@contract';
import { useDoors } from '@/domain/doors/useDoors';
import { countOf } from '@/domain/orders/QuantityField';
import { StockEffect } from '@/domain/stock/StockEffect';
import { ScrapNotice, typeLabels } from '@/features/doors';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import type { OrderValues, TypedLine } from './orderValues';

export const typedQuantity = (lines: TypedLine[], type: ProductType) =>
  countOf(lines.find((line) => line.product_type_name === type.name)?.quantity ?? '');

/** Appears once a quantity differs from the order's, or a remake would scrap stock. */
export function AmendmentEffect({ order }: { order: Order }) {
  const lines = useWatch<OrderValues, 'order_items'>({ name: 'order_items' });
  const { data: types = [] } = useVerbQuery('getProductTypes', undefined);
  const doors = useWatch<OrderValues, 'doors'>({ name: 'doors' });
  const { data: stored = [] } = useDoors(order);
  const scraps = totalsByType(remakeScrap(doors ? compareSchedules(stored, doors).changed : []));
  const added = types
    .filter((type) => typedQuantity(lines, type) > 0)
    .filter((type) => !order.order_items.some((item) => item.product_type.id === type.id))
    .map((product_type) => ({ ...stockTotals([]), product_type }));
  const items = [...order.order_items, ...added];
  const left = afterScrap(items, scraps);
  const effects = items.map((item, at) => ({
    product_type: item.product_type,
    before: item,
    after: { ...item, ...left[at], quantity: typedQuantity(lines, item.product_type) },
  }));
  const isSame = effects.every(({ before, after }) => before.quantity === after.quantity);
  if (isSame && scraps.length === 0) return null;
  return (
    <>
      <StockEffect order={order} effects={effects} show={['订单数量', '已入库', '待入库']} />
      <ScrapNotice scraps={scraps} labelOf={typeLabels(types)} />
    </>
  );
}
