import { checkInput, createOrderInput } from '@contract';
import type { OrderType } from '@contract';
import { fileInputProblem, withExtras } from '../../../components/form/checks';

/** A ticked product type, with its quantity as typed. */
export interface TypedLine {
  product_type_name: string;
  quantity: string;
}

export interface OrderValues {
  project_name: string;
  ordered_by: string;
  order_type: OrderType;
  order_items: TypedLine[];
  order_file: File | null;
  sales_file: File | null;
}

/** The sentence for each file that must be chosen. One that the order already has is left out. */
type MissingFiles = { order_file?: string; sales_file?: string };

export function checkOrder(values: OrderValues, missing: MissingFiles) {
  const { order_file, sales_file, order_items, ...details } = values;
  const isCustomer = details.order_type === 'customer';
  const hasQuantity = order_items.some((line) => line.quantity.trim());
  return withExtras(
    checkInput(createOrderInput, { ...details, order_items: hasQuantity ? order_items : [] }),
    { order_file: order_file ?? undefined, sales_file: (isCustomer && sales_file) || undefined },
    {
      order_file: fileInputProblem('order_file', order_file, missing.order_file),
      sales_file: isCustomer
        ? fileInputProblem('sales_file', sales_file, missing.sales_file)
        : undefined,
    },
  );
}
