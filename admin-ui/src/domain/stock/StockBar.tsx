import type { OrderItem } from '@contract';
import { QuantityBar } from '@/shared/ui/QuantityBar';

export type Direction = '入库' | '出库';

interface Props {
  item: OrderItem;
  direction: Direction;
  /** By default the label is the product type's name. */
  label?: string;
}

/** How much of one product type has come in, or gone out with approval, against the order. */
export function StockBar({ item, direction, label = item.product_type.display_name }: Props) {
  const figures =
    direction === '入库'
      ? { done: item.inbound_quantity }
      : { done: item.outbound_quantity, reserved: item.reserved_quantity };
  return (
    <QuantityBar
      label={label}
      name={`${item.product_type.display_name}${direction}进度`}
      total={item.quantity}
      {...figures}
    />
  );
}
