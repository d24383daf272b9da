import { keysOf } from '../common';
import { UNIT } from '../order-core';
import { DOOR_FIELD_LABELS, doorName, sizeBesideName } from './schedule';
import type { DoorField, DoorLine } from './schedule';

// What differs between two door schedules. The server applies it, and forms show it first.

/** Gives the display name of a product type. */
export type TypeLabel = (productTypeName: string) => string;

export interface EditedDoor<Before> {
  before: Before;
  after: DoorLine;
  fields: DoorField[];
}

export interface ScheduleDifference<Before> {
  added: DoorLine[];
  changed: EditedDoor<Before>[];
  removed: Before[];
  /** Whether the lines that are in both schedules now stand in a different order. */
  reordered: boolean;
}

const comparable = (line: DoorLine, field: DoorField) =>
  field === 'product_type_names' ? JSON.stringify([...line[field]].sort()) : line[field];

export const differingDoorFields = (a: DoorLine, b: DoorLine): DoorField[] =>
  keysOf(DOOR_FIELD_LABELS).filter((field) => comparable(a, field) !== comparable(b, field));

/** Lines are matched by `id` alone. */
export function compareSchedules<Before extends DoorLine & { id: number }>(
  stored: readonly Before[],
  entered: readonly DoorLine[],
): ScheduleDifference<Before> {
  const byId = new Map<number | undefined, Before>(stored.map((line) => [line.id, line]));
  const pairs = entered.flatMap((after) => {
    const before = byId.get(after.id);
    return before ? [{ before, after, fields: differingDoorFields(before, after) }] : [];
  });
  const kept = new Set(pairs.map(({ before }) => before));
  return {
    added: entered.filter((line) => !byId.has(line.id)),
    changed: pairs.filter(({ fields }) => fields.length > 0),
    removed: stored.filter((line) => !kept.has(line)),
    reordered: stored
      .filter((line) => kept.has(line))
      .some((line, index) => line !== pairs[index]?.before),
  };
}

export type LineCounts = Record<'added' | 'changed' | 'removed', number>;

export const countLines = (lines: Record<keyof LineCounts, unknown[]>): LineCounts => ({
  added: lines.added.length,
  changed: lines.changed.length,
  removed: lines.removed.length,
});

/** Reads `新增 2 行、修改 12 行`, and is empty when nothing differs. */
export function describeLineCounts({ added, changed, removed }: LineCounts, reordered: boolean) {
  const counts = Object.entries({ 新增: added, 修改: changed, 删除: removed })
    .filter(([, count]) => count > 0)
    .map(([verb, count]) => `${verb} ${count} 行`);
  return [...counts, ...(reordered ? ['调整顺序'] : [])].join('、');
}

export const describeDifference = (difference: ScheduleDifference<unknown>): string =>
  describeLineCounts(countLines(difference), difference.reordered);

/** Describes a whole door line for staff to read. */
export const describeDoor = (line: DoorLine, labelOf: TypeLabel): string =>
  [
    doorName(line),
    sizeBesideName(line),
    line.rating,
    `${line.quantity} ${UNIT}（${line.product_type_names.map(labelOf).join('、')}）`,
    line.remarks,
  ]
    .filter(Boolean)
    .join(' ');
