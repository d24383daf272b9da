import { descriptionOf, DOOR_FIELD_LABELS, doorSize, sumBy } from '@contract';
import type { BatchDoor, DoorDescription, ProductType } from '@contract';
import { describeLines } from '@/domain/orders/describe';

export interface Building<Line> {
  name: string;
  lines: Line[];
}

/** Groups lines by building, in the order in which the buildings first appear. */
export function byBuilding<Line extends { door: DoorDescription }>(
  lines: Line[],
): Building<Line>[] {
  const buildings = new Map<string, Line[]>();
  for (const line of lines) {
    const known = buildings.get(line.door.building);
    if (known) known.push(line);
    else buildings.set(line.door.building, [line]);
  }
  const unnamed = buildings.size > 1 ? '未填楼栋' : '明细';
  return [...buildings].map(([name, ofOne]) => ({ name: name || unnamed, lines: ofOne }));
}

/** A line with a quantity for some of its parts, by product type. */
export interface CountedLine {
  door: DoorDescription & { id: number };
  counts: Map<string, number>;
}

/** The server gives a batch one row for each part. This gathers them into one row for each line. */
export function linesOfBatch(rows: Omit<BatchDoor, 'remaining_quantity'>[]): CountedLine[] {
  const lines = new Map<number, CountedLine>();
  for (const row of rows) {
    const door = { ...descriptionOf(row), id: row.door_id };
    const line = lines.get(door.id) ?? { door, counts: new Map<string, number>() };
    line.counts.set(row.product_type_name, row.quantity);
    lines.set(door.id, line);
  }
  return [...lines.values()];
}

export const totalOf = (lines: CountedLine[], type: string) =>
  sumBy(lines, ({ counts }) => counts.get(type) ?? 0);

const DESCRIBING: [heading: string, read: (door: DoorDescription) => string][] = [
  [DOOR_FIELD_LABELS.building, (door) => door.building],
  [DOOR_FIELD_LABELS.mark, (door) => door.mark],
  ['宽×高', doorSize],
  [DOOR_FIELD_LABELS.rating, (door) => door.rating],
  [DOOR_FIELD_LABELS.hand, (door) => door.hand],
  [DOOR_FIELD_LABELS.remarks, (door) => door.remarks],
];

/** The columns that describe lines on a document, without those that would be empty. */
export const describingColumns = (lines: { door: DoorDescription }[]) =>
  DESCRIBING.filter(([, read]) => lines.some(({ door }) => read(door)));

/** Reads `门框 4 樘、门扇 2 樘`, leaving out the types that these lines lack. */
export const describeCounts = (lines: CountedLine[], types: ProductType[]) =>
  describeLines(
    types
      .map((product_type) => ({ product_type, quantity: totalOf(lines, product_type.name) }))
      .filter(({ quantity }) => quantity > 0),
  );
