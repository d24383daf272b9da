import { UNIT } from '../order-core';
import type { Item, OrderField } from '../order-core';

/** The fields that the owner may amend without a change request, until the order is final. */
export const DELIVERY_FIELDS: readonly OrderField[] = [
  'contact',
  'delivery_address',
  'due_date',
  'remarks',
];

export const belowInboundMessage = (item: Item): string =>
  `${item.product_type.display_name}已入库 ${item.inbound_quantity} ${UNIT}，订单数量不能少于这个数`;
