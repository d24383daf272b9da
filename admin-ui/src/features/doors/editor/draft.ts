/** A schedule while it is being typed. */
import { checkInput, doorLineInput, obstacleToDoorEdit, parseWholeNumber } from '@contract';
import type { Checked, Door, DoorField, DoorLine, ProductType, TypeLabel } from '@contract';
import { BLANK_LINE } from '@/spreadsheets/schedule/read-row';

export type TypedField = Exclude<DoorField, 'product_type_names'>;

export interface DraftRow
  extends
    Record<TypedField, string>,
    Pick<DoorLine, 'id' | 'product_type_names' | 'remake' | 'spared_parts'> {
  key: number;
}

let lastKey = 0;

export const draftOf = (line: DoorLine): DraftRow => ({
  key: ++lastKey,
  id: line.id,
  building: line.building,
  mark: line.mark,
  width: String(line.width ?? ''),
  height: String(line.height ?? ''),
  rating: line.rating,
  hand: line.hand,
  quantity: String(line.quantity || ''),
  product_type_names: line.product_type_names,
  remarks: line.remarks,
  remake: line.remake,
  spared_parts: line.spared_parts,
});

export const blankRow = (product_type_names: string[], building = '') =>
  draftOf({ ...BLANK_LINE, building, product_type_names });

/** A new row in which nothing was typed. Its building and parts came from the row above. */
export const isUnused = (row: DraftRow) =>
  row.id === undefined &&
  !(row.mark + row.width + row.height + row.rating + row.hand + row.quantity + row.remarks).trim();

/** A row is replaced when it changes, so a keystroke checks one row and not all of them. */
const checks = new WeakMap<DraftRow, Checked<DoorLine>>();

export function checkRow(row: DraftRow): Checked<DoorLine> {
  const checked = checks.get(row) ?? checkInput(doorLineInput, row);
  checks.set(row, checked);
  return checked;
}

/** Reads as much of a row as it can, even if the row has errors. */
export const lineOf = (row: DraftRow): DoorLine =>
  checkRow(row).data ?? {
    ...row,
    width: parseWholeNumber(row.width) || null,
    height: parseWholeNumber(row.height) || null,
    quantity: parseWholeNumber(row.quantity) || 0,
  };

export const linesOf = (rows: DraftRow[]) => rows.filter((row) => !isUnused(row)).map(lineOf);

export const rowProblems = (rows: DraftRow[]) =>
  rows.flatMap((row, index) =>
    Object.entries((!isUnused(row) && checkRow(row).errors) || {}).map(([field, message]) => ({
      index,
      field,
      message,
    })),
  );

/** Finds the stored lines that have too much stock for these edits, even if they were remade. */
export function stockObstacles(stored: Door[], lines: DoorLine[], labelOf: TypeLabel) {
  const byId = new Map(lines.map((line) => [line.id, { ...line, remake: true, spared_parts: [] }]));
  return stored.flatMap((door) => {
    const message = obstacleToDoorEdit(door, byId.get(door.id), labelOf);
    return message ? [{ door, message, isRemoved: !byId.has(door.id) }] : [];
  });
}

/** Ticks or unticks a part, and keeps the parts in the order of the types. */
export const withPart = (parts: string[], part: string, isOn: boolean, types: ProductType[]) =>
  types.map(({ name }) => name).filter((name) => (name === part ? isOn : parts.includes(name)));
