import { describeQuantities, UNIT } from '@contract';
import type { Order, OrderItem, ProductType } from '@contract';

export type ProductQuantity = { product_type: ProductType; quantity: number };

export const withUnit = (quantity: number) => `${quantity} ${UNIT}`;

export const describeLines = (lines: readonly ProductQuantity[]) =>
  describeQuantities(
    lines.map(({ product_type, quantity }) => ({ label: product_type.display_name, quantity })),
  );

/** Reads `门框 4 樘、门扇 2 樘`, leaving out the types that have none. */
export const describeEach = (order: Order, figure: (item: OrderItem) => number) =>
  describeLines(
    order.order_items
      .map((item) => ({ ...item, quantity: figure(item) }))
      .filter(({ quantity }) => quantity > 0),
  );

type Totalled = Pick<Order, 'door_count' | 'total_quantity'>;

/**
 * An order with a schedule is counted in doors, since the sum of its parts would count each door
 * several times.
 */
export const headlineCount = (order: Totalled) => order.door_count ?? order.total_quantity;

export const describeOrder = (order: { order_number: string; project_name: string }) =>
  `${order.order_number} · ${order.project_name}`;

/** Reads `门框出库001（门框 4 樘）`, for each batch. */
export const describeBatches = (
  batches: { batch_number: string; batch_items: ProductQuantity[] }[],
) =>
  batches.map((batch) => `${batch.batch_number}（${describeLines(batch.batch_items)}）`).join('，');

/** The customer to name beside the project. A proposed project name already starts with it. */
export const customerBeside = ({
  project_name,
  customer,
}: {
  project_name: string;
  customer: string;
}) => (project_name.startsWith(`${customer} `) ? '' : customer);
