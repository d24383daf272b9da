import { fitWidths, mergeFinder, shownWidth, widthNeeded } from '../measure';
import { isFilled } from '../model';
import type { Column, Sheet } from '../model';

/** In characters. Sideways A4 holds this much when shrunk to about three quarters. */
const PRINTABLE_WIDTH = 165;
/** Under a narrower table the heading would wrap into a tower. */
const NARROWEST_TABLE = 60;
const SPARE_WIDTH = 10;
const NARROWEST_TEXT = 10;
const NARROWEST_COLUMN = 2;

interface ColumnNeed extends Required<Column> {
  /** What its numbers need; text can wrap. */
  least: number;
}

function leastWidths({ rows, columns, merges }: Sheet): number[] {
  const least = columns.map(() => NARROWEST_COLUMN);
  const mergeAt = mergeFinder(merges);
  for (const { index, cells } of rows) {
    for (const cell of cells.filter(isFilled)) {
      const right = mergeAt(index, cell.column)?.right ?? cell.column;
      const needed = Math.min(
        widthNeeded(cell),
        typeof cell.value === 'string' ? NARROWEST_TEXT : Infinity,
      );
      for (let column = cell.column; column <= right; column++) {
        least[column] = Math.max(least[column] ?? 0, needed / (right - cell.column + 1));
      }
    }
  }
  return least;
}

/** Narrows the widest columns first, until the table fits the page or nothing more can give. */
function squeeze(columns: ColumnNeed[]): Column[] {
  for (let cap = Math.ceil(Math.max(...columns.map(({ width }) => width))); ; cap--) {
    const capped = columns.map(({ width, hidden, least }) => ({
      width: Math.min(width, Math.max(cap, least)),
      hidden,
    }));
    if (cap <= NARROWEST_COLUMN || shownWidth(capped) <= PRINTABLE_WIDTH) return capped;
  }
}

export function columnNeeds(sheet: Sheet): ColumnNeed[] {
  const least = leastWidths(sheet);
  return fitWidths(sheet).map((width, index) => ({
    width,
    least: least[index] ?? 0,
    hidden: sheet.columns[index]?.hidden === true,
  }));
}

/** Stacked sheets share columns: each is as wide as any of them has it, and hidden only if all hide it. */
export function sharedColumns(sheets: ColumnNeed[][]): Column[] {
  const columns: ColumnNeed[] = [];
  for (const needs of sheets) {
    needs.forEach(({ width, least, hidden }, index) => {
      const before = columns[index] ?? { width: 0, least: 0, hidden: true };
      columns[index] = {
        width: Math.max(before.width, width),
        least: Math.max(before.least, least),
        hidden: before.hidden && hidden,
      };
    });
  }
  while (shownWidth(columns) < NARROWEST_TABLE) {
    columns.push({ width: SPARE_WIDTH, least: 0, hidden: false });
  }
  return squeeze(columns);
}
