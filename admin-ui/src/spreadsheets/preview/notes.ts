import { covers } from '../model';
import type { Note, Sheet } from '../model';
import type { SheetLayout } from './layout';

export interface PlacedNotes {
  /** By `noteKey` of the table cell that shows them. */
  inCells: Map<string, Note[]>;
  /** On cells that the table does not draw: beyond its edge, or hidden. */
  elsewhere: Note[];
}

export const noteKey = (row: number, column: number): string => `${row}:${column}`;

/** A note on any part of a merge goes to the merge's first shown cell. */
export function placeNotes({ notes }: Sheet, { columns, bands }: SheetLayout): PlacedNotes {
  const placed: PlacedNotes = { inCells: new Map(), elsewhere: [] };
  if (notes.length === 0) return placed;
  const bandOf = new Map(bands.flatMap((band) => band.rows.map(({ index }) => [index, band])));
  for (const note of notes) {
    const band = bandOf.get(note.row);
    const merge = band?.merges.find((range) => covers(range, note.row, note.column));
    const { top = note.row, left = note.column, right = note.column } = merge ?? {};
    const row = band?.rows.find(({ index }) => index >= top);
    const column = columns.find(({ index }) => index >= left && index <= right);
    if (!row || !column) {
      placed.elsewhere.push(note);
      continue;
    }
    const key = noteKey(row.index, column.index);
    placed.inCells.set(key, [...(placed.inCells.get(key) ?? []), note]);
  }
  return placed;
}
