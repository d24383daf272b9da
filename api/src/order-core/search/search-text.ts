import { isDeepStrictEqual } from 'node:util';
import { squeezeText } from '../../../contract';
import type { OrderRecord } from '../read/order-record';
import { initialsOf, sortKeyOf } from './pinyin';

/** Everything of an order that a search can find. */
export interface SearchSource {
  id: number;
  order_number: string;
  legacy_number: string;
  project_name: string;
  ordered_by: string;
  customer: string;
  /** The customer's name today. */
  customer_name: string | null;
  delivery_address: string;
  contact: string;
  due_date: string | null;
  remarks: string;
  marks: string[];
  batch_texts: string[];
}

const sourceIn = ({ order, parts }: OrderRecord): Omit<SearchSource, 'marks'> => ({
  id: order.id,
  order_number: order.order_number,
  legacy_number: order.legacy_number,
  project_name: order.project_name,
  ordered_by: order.ordered_by,
  customer: order.customer,
  customer_name: parts.customer?.name ?? null,
  delivery_address: order.delivery_address,
  contact: order.contact,
  due_date: order.due_date,
  remarks: order.remarks,
  batch_texts: [
    ...parts.inbound.map((batch) => batch.batch_number),
    ...parts.outbound.flatMap((batch) => [batch.batch_number, batch.vehicle ?? '']),
  ],
});

/** Most steps change nothing that a search finds. Door marks are no part of a record. */
export const searchedTextDiffers = (before: OrderRecord, after: OrderRecord): boolean =>
  !isDeepStrictEqual(sourceIn(before), sourceIn(after));

/** A row of `search_texts`: squeezed text, with one field to a line. */
export interface SearchText {
  order_id: number;
  numbers: string;
  project: string;
  orderer: string;
  /** Those three, and all else that is not a batch's. */
  details: string;
  batches: string;
  project_key: string;
  orderer_key: string;
}

const lines = (...texts: string[]): string =>
  [...new Set(texts.map(squeezeText))].filter(Boolean).join('\n');

/** `FD20260301-001` was made on 2026/03/01, as the screens write it. */
const dayIn = (orderNumber: string) => orderNumber.replace(/^\D*(\d{4})(\d\d)(\d\d).*/, '$1/$2/$3');

export async function searchTextOf(source: SearchSource): Promise<SearchText> {
  const { order_number, project_name, ordered_by } = source;
  const numbers = [order_number, source.legacy_number];
  const project = [project_name, await initialsOf(project_name)];
  const customers = [...new Set([source.customer, source.customer_name ?? ''])];
  const dueDate = source.due_date ?? '';
  return {
    order_id: source.id,
    numbers: lines(...numbers),
    project: lines(...project),
    orderer: lines(ordered_by),
    details: lines(
      ...numbers,
      ...project,
      ordered_by,
      ...customers,
      ...(await Promise.all(customers.map(initialsOf))),
      source.delivery_address,
      source.contact,
      source.remarks,
      dayIn(order_number),
      dueDate,
      dueDate.replaceAll('-', '/'),
      ...source.marks.toSorted(),
    ),
    batches: lines(...source.batch_texts.toSorted()),
    project_key: await sortKeyOf(project_name),
    orderer_key: await sortKeyOf(ordered_by),
  };
}
