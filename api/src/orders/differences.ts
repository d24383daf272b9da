import {
  ORDER_FIELD_LABELS,
  asEntered,
  compareSchedules,
  describeDifference,
  itemsFromDoors,
  keysOf,
  mayHaveStock,
} from '@contract';
import type { Door, DoorLine, ProductLine, ResubmitOrderInput } from '@contract';
import type { Upload, Uploads } from '@api/files/upload';
import type { Difference } from '@api/order-core/entities';
import type { OrderRecord } from '@api/order-core/read/order-record';

// What an amendment would change, worked out without making it.

export const ofKind = <Kind extends Difference['kind']>(differences: Difference[], kind: Kind) =>
  differences.filter((one): one is Extract<Difference, { kind: Kind }> => one.kind === kind);

export const orderedByType = ({ stock }: OrderRecord): Map<string, number> =>
  new Map(stock.map((item) => [item.product_type.name, item.quantity]));

function fieldDifferences(record: OrderRecord, input: ResubmitOrderInput): Difference[] {
  return keysOf(ORDER_FIELD_LABELS).flatMap((field) => {
    const [before, after] = [record.order[field], input[field]];
    return after === undefined || after === before ? [] : { kind: 'field', field, before, after };
  });
}

function quantities(record: OrderRecord, items: ProductLine[]) {
  const before = orderedByType(record);
  const after = new Map(items.map((item) => [item.product_type_name, item.quantity]));
  return [...new Set([...before.keys(), ...after.keys()])].map((type) => ({
    kind: 'quantity' as const,
    type,
    before: before.get(type) ?? 0,
    after: after.get(type) ?? 0,
  }));
}

function doorDifferences(stored: Door[], lines: DoorLine[]): Difference[] {
  const difference = compareSchedules(stored, lines);
  if (!describeDifference(difference)) return [];
  const added = new Set(difference.added);
  const kept = lines.flatMap(({ id }) => id ?? []);
  const wereIn = stored.map(({ id }) => id).filter((id) => kept.includes(id));
  return [
    { kind: 'schedule', before: stored.length > 0, after: lines.length > 0 },
    ...difference.removed.map((door) => ({ kind: 'removed' as const, before: asEntered(door) })),
    ...difference.changed.map(({ before, after }) => ({
      kind: 'changed' as const,
      before: asEntered(before),
      after,
      hadStock: mayHaveStock(before),
    })),
    ...lines.flatMap((after, position) =>
      added.has(after) ? { kind: 'added' as const, after, position } : [],
    ),
    ...(difference.reordered ? [{ kind: 'sequence' as const, before: wereIn, after: kept }] : []),
  ];
}

/** Lists the differences in the fields, quantities and door lines. `stored` is the order's schedule. */
export function differencesOf(
  record: OrderRecord,
  stored: Door[],
  input: ResubmitOrderInput,
): Difference[] {
  const doors = input.doors ? doorDifferences(stored, input.doors) : [];
  const items = input.doors?.length ? itemsFromDoors(input.doors) : input.order_items;
  // Adding or dropping a schedule sets every quantity, so the unchanged quantities are recorded
  // too.
  const setsAll = ofKind(doors, 'schedule').some(({ before, after }) => before !== after);
  return [
    ...fieldDifferences(record, input),
    ...(items ? quantities(record, items) : []).filter(
      ({ before, after }) => setsAll || before !== after,
    ),
    ...doors,
  ];
}

/** Picks the uploads that differ from the order's current files. */
export function newFiles(record: OrderRecord, uploads: Uploads) {
  return (['order_file', 'sales_file'] as const).flatMap((field) => {
    const [upload, current]: [Upload?, Pick<Upload, 'name' | 'checksum'>?] = [
      uploads[field],
      record.file(field),
    ];
    const isSame = upload?.checksum === current?.checksum && upload?.name === current?.name;
    return upload && !isSame ? { field, upload } : [];
  });
}
