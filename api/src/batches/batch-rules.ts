import { characterCount, nextBatchNumber, LIMITS } from '@contract';
import type { OrderItem, ProductLine } from '@contract';
import type { BatchRow, TypeQuantity } from '@api/order-core/entities';
import type { OrderRecord } from '@api/order-core/read/order-record';
import { Refusal, badField } from '@api/platform/refusal';

export interface Allowance {
  /** How many of this type the batch may hold. */
  of: (item: OrderItem) => number;
  exceeded: (allowed: number) => string;
}

/** Matches what was typed to the order's own types, and holds each to its allowance. */
export function linesWithin(
  record: OrderRecord,
  typed: ProductLine[],
  allowance: Allowance,
): TypeQuantity[] {
  return typed.map(({ product_type_name, quantity }, index) => {
    const item = record.stock.find(({ product_type }) => product_type.name === product_type_name);
    if (!item) {
      throw badField(
        `batch_items.${index}.product_type_name`,
        `该订单没有产品类型“${record.typeLabel(product_type_name)}”`,
      );
    }
    const allowed = Math.min(allowance.of(item), LIMITS.quantity);
    if (quantity <= allowed) return { product_type_id: item.product_type.id, quantity };
    const sentence = allowance.exceeded(allowed);
    const subject = typed.length > 1 ? `${item.product_type.display_name}：` : '';
    throw new Refusal('quantity_exceeded', subject + sentence, {
      [typed.length > 1 ? `batch_items.${index}.quantity` : 'quantity']: sentence,
    });
  });
}

/** Only an order of one type may leave its batch's items out. */
export function itemsOf(
  record: OrderRecord,
  input: { quantity?: number; batch_items?: ProductLine[] },
): ProductLine[] {
  if (input.batch_items) return input.batch_items;
  const [only, ...others] = record.stock;
  if (!only || others.length > 0 || !input.quantity)
    throw badField('batch_items', '该订单有多个产品类型，请填写每种产品的数量');
  return [{ product_type_name: only.product_type.name, quantity: input.quantity }];
}

/** Returns this number if it is free, and otherwise the next free one that fits the column. */
function firstFreeNumber(number: string, others: BatchRow[]): string {
  const next = nextBatchNumber(number);
  const isTaken = others.some((batch) => batch.batch_number === number);
  return isTaken && characterCount(next) <= LIMITS.batchNumber
    ? firstFreeNumber(next, others)
    : number;
}

/** Refuses a batch number that another of the batches has. */
export function freeBatchNumber(batch_number: string, others: BatchRow[]) {
  if (others.some((batch) => batch.batch_number === batch_number)) {
    throw badField('batch_number', `批次号“${batch_number}”已存在，请换一个`, 'name_taken');
  }
  return batch_number;
}

/** A new batch's number, which gives way to a colleague's if it was only suggested. */
export const newBatchNumber = (
  { batch_number, if_number_taken }: { batch_number: string; if_number_taken?: 'next' },
  others: BatchRow[],
) =>
  freeBatchNumber(if_number_taken ? firstFreeNumber(batch_number, others) : batch_number, others);
