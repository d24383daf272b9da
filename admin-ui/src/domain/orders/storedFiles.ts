import { FILE_FIELD } from '@contract';
import type { FileField, Order, OutboundBatch } from '@contract';
import { storedFile } from '@/shared/files/FileLink';

export type OrderFileField = FileField & keyof Order;

export const orderFile = (order: Order, field: OrderFileField) =>
  storedFile(order[field], order[`${field}_name`]);

/**
 * Whether the order has the file but this user may not read it. The server then gives its name and
 * no link.
 */
export const isWithheld = (order: Order, field: OrderFileField) =>
  order[`${field}_name`] !== null && order[field] === null;

export const isPricedSheet = (order: Order, field: FileField) =>
  order.priced_sheets.some((sheet) => sheet === field);

/** Whoever can open a priced sheet is told that the workshop cannot. */
export const pricedNote = (order: Order, field: OrderFileField) =>
  isPricedSheet(order, field) ? '即销售单，车间打不开' : undefined;

export function captionOf(order: Order, field: OrderFileField): string {
  const note = pricedNote(order, field);
  return FILE_FIELD[field].label + (note ? `（${note}）` : '');
}

export type BatchFileField = FileField & keyof OutboundBatch;

export const batchFile = (batch: OutboundBatch, field: BatchFileField) =>
  storedFile(batch[field], batch[`${field}_name`]);
