import type { FileField, Order, OutboundBatch } from '@contract';
import { storedFile } from '@/shared/files/FileLink';

export type OrderFileField = FileField & keyof Order;

export const orderFile = (order: Order, field: OrderFileField) =>
  storedFile(order[field], order[`${field}_name`]);

/** The order has the file, and the server gave this user its name but no link. */
export const isWithheld = (order: Order, field: OrderFileField) =>
  order[`${field}_name`] !== null && order[field] === null;

export type BatchFileField = FileField & keyof OutboundBatch;

export const batchFile = (batch: OutboundBatch, field: BatchFileField) =>
  storedFile(batch[field], batch[`${field}_name`]);
