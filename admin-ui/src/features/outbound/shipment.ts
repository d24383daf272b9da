import {
  availableToShip,
  checkInput,
  FILE_MESSAGES,
  outboundBatchInput,
  overOutboundMessage,
  overWholeOrderMessage,
  parseWholeNumber,
  sumBy,
} from '@contract';
import type { OrderItem } from '@contract';
import { fileInputProblem, withExtras } from '@/shared/form/checks';
import { countOf } from '@/shared/form/QuantityField';

export interface ShipmentValues {
  batch_number: string;
  quantity: string;
  /** A typed quantity for each of the form's items, in their order. Unused when there is one. */
  batch_items: string[];
  notes: string;
  outbound_file: File | null;
}

type Limit = (item: OrderItem) => number;

function splitProblem(typed: string[], items: OrderItem[], limit: Limit): string | undefined {
  for (const [index, item] of items.entries()) {
    const text = typed[index]?.trim() ?? '';
    const quantity = text ? parseWholeNumber(text) : 0;
    const label = item.product_type.display_name;
    if (Number.isNaN(quantity)) return `${label}：请填写有效的出库数量`;
    if (quantity > limit(item)) return `${label}：${overOutboundMessage(availableToShip(item))}`;
  }
  return undefined;
}

/** Checks a shipment of one product type, or of several under one document. */
export function checkShipment(values: ShipmentValues, items: OrderItem[], limit: Limit) {
  const { batch_items: split, outbound_file: file, ...fields } = values;
  const several = items.length > 1;
  const typed = several ? split : [fields.quantity];
  const overMessage = several ? overWholeOrderMessage : overOutboundMessage;
  const lines = items
    .map((item, index) => ({
      product_type_name: item.product_type.name,
      quantity: countOf(typed[index] ?? ''),
    }))
    .filter((line) => line.quantity > 0);
  const isOver = countOf(fields.quantity) > sumBy(items, limit);

  return withExtras(
    checkInput(outboundBatchInput, fields),
    { batch_items: lines, outbound_file: file ?? undefined },
    {
      quantity: isOver ? overMessage(sumBy(items, availableToShip)) : undefined,
      batch_items: several ? splitProblem(split, items, limit) : undefined,
      outbound_file: fileInputProblem('outbound_file', file, FILE_MESSAGES.outboundFileMissing),
    },
  );
}
