import type { FileField, Order, OutboundBatch } from '@contract';
import { storedFile } from '@/shared/files/FileLink';

export type OrderFileField = FileField & keyof Order;

export const orderFile = (order: Order, field: OrderFileField) =>
  storedFile(order[field], order[`${field}_name`]);

export type BatchFileField = FileField & keyof OutboundBatch;

export const batchFile = (batch: OutboundBatch, field: BatchFileField) =>
  storedFile(batch[field], batch[`${field}_name`]);
