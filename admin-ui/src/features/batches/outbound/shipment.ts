import {
  availableToShip,
  checkInput,
  outboundBatchInput,
  overOutboundMessage,
  overWholeOrderMessage,
  parseWholeNumber,
  sumBy,
} from '@contract';
import type { Order, OrderItem } from '@contract';
import { withUnit } from '@/domain/orders/describe';
import { countOf } from '@/domain/orders/QuantityField';
import { checkWithLoad } from '@/features/labels';
import type { LoadValues } from '@/features/labels';
import { withExtras } from '@/shared/form/checks';
import { withDocument } from './document';
import type { DocumentValues } from './document';

/** A typed quantity under each product type's name. */
export type Split = Record<string, string>;

export const splitOver = (items: OrderItem[], typedFor: (name: string, index: number) => string) =>
  Object.fromEntries(
    items.map(({ product_type: { name } }, index) => [name, typedFor(name, index)]),
  );

export interface ShipmentValues extends LoadValues, DocumentValues {
  batch_number: string;
  quantity: string;
  /** Unused for a single type. */
  batch_items: Split;
  /** The user made that split, so a new total does not replace it. */
  split_by_hand: boolean;
  notes: string;
}

type Limit = (item: OrderItem) => number;

function splitProblem(split: Split, items: OrderItem[], limit: Limit): string | undefined {
  for (const item of items) {
    const text = split[item.product_type.name]?.trim() ?? '';
    const quantity = text ? parseWholeNumber(text) : 0;
    const label = item.product_type.display_name;
    if (Number.isNaN(quantity)) return `${label}：请填写有效的出库数量`;
    if (quantity > limit(item)) return `${label}：${overOutboundMessage(availableToShip(item))}`;
  }
  return undefined;
}

function mismatch(lines: { quantity: number }[], quantity: string): string | undefined {
  const sum = sumBy(lines, (line) => line.quantity);
  if (sum === countOf(quantity)) return undefined;
  return `各产品类型合计 ${withUnit(sum)}，与出库数量不符。请逐项修改，或按比例重新分配`;
}

/**
 * If a hand-made split has only one type, that type takes the new total. Any other split stays as
 * it is.
 */
export function handSplitFor(total: string, split: Split): Split {
  const entries = Object.entries(split);
  const used = entries.filter(([, typed]) => countOf(typed) > 0);
  // While the total is being retyped, the type that takes it is the one that does not read 0.
  const candidates = used.length > 0 ? used : entries.filter(([, typed]) => typed !== '0');
  if (candidates.length !== 1) return split;
  return Object.fromEntries(entries.map((one) => [one[0], one === candidates[0] ? total : '0']));
}

/** Checks a shipment of one product type, or of several under one document. */
export function checkShipment(
  values: ShipmentValues,
  order: Order,
  items: OrderItem[],
  limit: Limit,
) {
  const { batch_items: split, ...fields } = values;
  const several = items.length > 1;
  const overMessage = several ? overWholeOrderMessage : overOutboundMessage;
  const lines = items
    .map(({ product_type: { name } }) => ({
      product_type_name: name,
      quantity: countOf(several ? (split[name] ?? '') : fields.quantity),
    }))
    .filter((line) => line.quantity > 0);
  const isOver = countOf(fields.quantity) > sumBy(items, limit);

  const checked = withExtras(
    checkWithLoad(values, (load) => checkInput(outboundBatchInput, { ...fields, ...load })),
    { batch_items: lines },
    {
      quantity: isOver ? overMessage(sumBy(items, availableToShip)) : undefined,
      batch_items: several
        ? (splitProblem(split, items, limit) ?? mismatch(lines, fields.quantity))
        : undefined,
    },
  );
  return withDocument(checked, values, order);
}
