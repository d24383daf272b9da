import { isDeepStrictEqual } from 'node:util';
import { searchLines } from '@contract';
import type { DoorDescription } from '@contract';
import { sortKeyOf, withInitials } from '@api/platform/pinyin';
import type { OutboundBatchRow } from '../entities';
import type { OrderRecord } from '../read/order-record';

type Numbered = Pick<OutboundBatchRow, 'id' | 'batch_number'>;

export type ShipmentSource = Numbered &
  Pick<OutboundBatchRow, 'vehicle' | 'approved_address' | 'approved_contact'>;

export type MarkSource = Pick<DoorDescription, 'mark' | 'width' | 'height'>;

/** A line with no mark is found by its size, however the sign between the sides is typed. */
export const searchedMarks = ({ mark, width, height }: MarkSource): string[] =>
  mark ? [mark] : ['×', '*', 'x'].map((times) => `${width}${times}${height}`);

/** Everything of an order that a search can find. */
export interface SearchSource {
  id: number;
  order_number: string;
  legacy_number: string;
  project_name: string;
  ordered_by: string;
  /** The customer's name as it was typed. Its other names have an index of their own. */
  customer: string;
  delivery_address: string;
  contact: string;
  due_date: string | null;
  remarks: string;
  /** The time of creation, which never changes, as the database writes it. */
  created_key: string;
  marks: string[];
  inbound: Numbered[];
  outbound: ShipmentSource[];
  /** Each rejection's event, with the number that its batch had then. */
  rejections: (Numbered & { batch_id: number })[];
}

/** A row of `search_batches`. The `id` is a batch's, or for a rejection its event's. */
export interface BatchText {
  order_id: number;
  kind: 'inbound' | 'outbound' | 'rejection';
  id: number;
  words: string;
}

/** A batch's own words. It is also found by its order's, so those are not repeated. */
function batchTextsOf(source: Omit<SearchSource, 'marks' | 'created_key'>): BatchText[] {
  const text = (kind: BatchText['kind'], id: number, fields: (string | null)[]) => ({
    order_id: source.id,
    kind,
    id,
    words: searchLines(fields.map((field) => field ?? '')),
  });
  const renumbered = source.rejections.filter(({ batch_id, batch_number }) =>
    source.outbound.some((batch) => batch.id === batch_id && batch.batch_number !== batch_number),
  );
  return [
    ...source.inbound.map(({ id, batch_number }) => text('inbound', id, [batch_number])),
    ...source.outbound.map(({ id, batch_number, vehicle, approved_address, approved_contact }) =>
      text('outbound', id, [
        batch_number,
        vehicle,
        approved_address === source.delivery_address ? '' : approved_address,
        approved_contact === source.contact ? '' : approved_contact,
      ]),
    ),
    ...renumbered.map(({ id, batch_number }) => text('rejection', id, [batch_number])),
  ];
}

function searchedIn({ order, parts }: OrderRecord) {
  const fields: Omit<
    SearchSource,
    'created_key' | 'marks' | 'inbound' | 'outbound' | 'rejections'
  > = {
    id: order.id,
    order_number: order.order_number,
    legacy_number: order.legacy_number,
    project_name: order.project_name,
    ordered_by: order.ordered_by,
    customer: order.customer,
    delivery_address: order.delivery_address,
    contact: order.contact,
    due_date: order.due_date,
    remarks: order.remarks,
  };
  const { inbound, outbound } = parts;
  return [fields, batchTextsOf({ ...fields, inbound, outbound, rejections: [] })];
}

/** Most steps change nothing that a search finds. Door marks are no part of a record. */
export const searchedTextDiffers = (before: OrderRecord, after: OrderRecord): boolean =>
  !isDeepStrictEqual(searchedIn(before), searchedIn(after));

/** A row of `search_texts`: squeezed text, with one field to a line. */
export interface SearchText {
  order_id: number;
  numbers: string;
  project: string;
  orderer: string;
  /** The three fields above, and all other text of the order that belongs to no batch. */
  details: string;
  batches: string;
  project_key: string;
  orderer_key: string;
  created_key: string;
}

/** What the index holds of one order. Its batches are sorted by kind and id. */
export interface IndexedOrder {
  text: SearchText;
  batches: BatchText[];
}

/** `FD20260301-001` was made on 2026/03/01, as the screens write it. */
const dayIn = (orderNumber: string) => orderNumber.replace(/^\D*(\d{4})(\d\d)(\d\d).*/, '$1/$2/$3');

export async function indexedFormOf(source: SearchSource): Promise<IndexedOrder> {
  const { order_number, project_name, ordered_by } = source;
  const numbers = [order_number, source.legacy_number];
  const project = await withInitials([project_name]);
  const batches = batchTextsOf(source);
  const text = {
    order_id: source.id,
    numbers: searchLines(numbers),
    project: searchLines(project),
    orderer: searchLines([ordered_by]),
    details: searchLines([
      ...numbers,
      ...project,
      ordered_by,
      ...(await withInitials([source.customer])),
      source.delivery_address,
      source.contact,
      source.remarks,
      dayIn(order_number),
      source.due_date?.replaceAll('-', '/') ?? '',
      ...source.marks.toSorted(),
    ]),
    batches: searchLines(
      batches.flatMap(({ kind, words }) => (kind === 'rejection' ? [] : words.split('\n'))),
    ),
    project_key: await sortKeyOf(project_name),
    orderer_key: await sortKeyOf(ordered_by),
    created_key: source.created_key,
  };
  return { text, batches };
}
