/** Where a door table's header is, and what each column holds. The clerk can correct all of it. */
import type { PlainSheet } from '../index';
import { columnLetter, quoted } from '../table/wording';
import { bare, ownCells, tableRowsOf } from '../table/table-rows';
import type { TableRow } from '../table/table-rows';
import { AREA_UNIT } from '../table/values';
import { guessUse, isKnownHeading } from './column-names';
import type { ColumnField, ColumnUse } from './column-names';

/** The first and last row of the header. Both are 0 for rows that came without one. */
export interface HeaderRows {
  top: number;
  bottom: number;
}

export interface Layout extends HeaderRows {
  /** By column number. */
  uses: Map<number, ColumnUse>;
  /** Rows that the clerk chose to leave out. */
  skipped: number[];
  /** What an empty 楼栋 means, once she has said. Pasted plain text has lost its merges. */
  blankBuilding?: 'above' | 'none';
  /** For a table that names no building itself. */
  building?: string;
  /** In a table of several orders, the order of each row. No building passes to another order. */
  orders?: Map<number, string>;
  /** Columns that the caller reads itself, with their labels. */
  others?: Map<number, string>;
}

export interface DoorTable {
  sheet: PlainSheet;
  rows: TableRow[];
}

export const doorTableOf = (sheet: PlainSheet): DoorTable => ({ sheet, rows: tableRowsOf(sheet) });

const DEEPEST_HEADER = 3;
const ROWS_SEARCHED = 100;
const FIGURE = new RegExp(`^¥?\\d[\\d.,x×*]*([樘套个件元]|${AREA_UNIT})?$`);

const fieldsIn = (row: TableRow) =>
  new Set(ownCells(row).flatMap(({ text }) => guessUse([text])?.field ?? []));

/** A door's row says 1号楼 and 左开 too, but it also has a figure. */
function continuesHeader(row: TableRow, main: TableRow): boolean {
  const texts = ownCells(row).map(({ text }) => text);
  const hasFigure = texts.some((text) => FIGURE.test(bare(text)));
  const isMostlyKnown = texts.filter(isKnownHeading).length * 2 >= Math.max(texts.length, 1);
  const splitsColumns =
    row.row > main.row &&
    texts.length > 1 &&
    [...row.cells.keys()].some((column) => !main.cells.has(column));
  return !hasFigure && (isMostlyKnown || splitsColumns);
}

function headerAround(main: TableRow, rows: TableRow[]): HeaderRows {
  const joins = (number: number) => {
    const row = rows.find((other) => other.row === number);
    if (!row) return false;
    // A building's name alone at the left heads the doors below it, and not one column.
    const isSection =
      row.cells.size === 1 && Math.min(...row.cells.keys()) <= Math.min(...main.cells.keys());
    return !isSection && continuesHeader(row, main);
  };
  let top = Math.min(...[...main.cells.values()].map(({ row }) => row));
  let bottom = main.row;
  const reachesDown = () =>
    rows.some(
      ({ row, cells }) =>
        row === bottom + 1 && [...cells.values()].some((cell) => cell.row <= bottom),
    );
  while (bottom - top + 1 < DEEPEST_HEADER && (reachesDown() || joins(bottom + 1))) bottom++;
  while (bottom - top + 1 < DEEPEST_HEADER && joins(top - 1)) top--;
  return { top, bottom };
}

/** The first of the rows that name the most fields, where 门编号 counts twice. */
export function findHeaderRows({ rows }: DoorTable): HeaderRows {
  const scored = rows.slice(0, ROWS_SEARCHED).map((row) => {
    const fields = fieldsIn(row);
    return { row, score: fields.size + (fields.has('mark') ? 1 : 0) };
  });
  const best = Math.max(2, ...scored.map(({ score }) => score));
  const main = scored.find(({ score }) => score === best)?.row;
  return main ? headerAround(main, rows) : { top: 0, bottom: 0 };
}

export const headerOf = ({ rows }: DoorTable, { top, bottom }: HeaderRows) =>
  rows.filter(({ row }) => row >= top && row <= bottom);

/** Every column in use, from the left, with its header cells from the top down. */
export function headingsOf(table: DoorTable, range: HeaderRows): Map<number, string[]> {
  const header = headerOf(table, range);
  const below = table.rows.filter(({ row }) => row >= range.top);
  const columns = [...new Set(below.flatMap(({ cells }) => [...cells.keys()]))].sort(
    (a, b) => a - b,
  );
  const hasMerges = header.some(({ cells }) => [...cells.values()].some((cell) => cell.reaches));
  const headings = new Map<number, string[]>();
  for (const column of columns) {
    const cells = header.map((row, depth) => {
      const nearest = [...row.cells.values()]
        .filter((cell) => cell.column <= column)
        .sort((a, b) => b.column - a.column)[0];
      if (!nearest || (nearest.reaches ?? nearest.column) >= column) return nearest;
      // In plain text, a merged heading is only over the first of its columns.
      const lower = header[depth + 1]?.cells;
      return !hasMerges && lower?.has(column) && lower.has(nearest.column) ? nearest : undefined;
    });
    headings.set(column, [...new Set(cells.flatMap((cell) => cell?.text ?? []))]);
  }
  return headings;
}

const claims = ({ field }: ColumnUse): ColumnField[] =>
  field === 'size' || field === 'turnedSize' ? ['width', 'height'] : [field];

export const rivalsOf = (use: ColumnUse, uses: Map<number, ColumnUse>) =>
  [...uses].filter(
    ([, other]) =>
      other !== use &&
      claims(other).some((field) => claims(use).includes(field)) &&
      (other.building ?? '') === (use.building ?? '') &&
      (other.hand ?? '') === (use.hand ?? ''),
  );

export const columnsFor = (uses: Map<number, ColumnUse>, field: ColumnField) =>
  [...uses].filter(([, use]) => use.field === field).sort(([a], [b]) => a - b);

/** The columns that give a door's width. */
export const widthColumns = (uses: Map<number, ColumnUse>) =>
  (['size', 'turnedSize', 'width'] as const).flatMap((field) => columnsFor(uses, field));

/** The column by which a row is known: its mark, or in a table without marks its size. */
export const namingColumn = (uses: Map<number, ColumnUse>): number =>
  [...columnsFor(uses, 'mark'), ...widthColumns(uses)][0]?.[0] ?? 1;

/** The column that counts a floor's doors together with those of the other floors. */
export const countColumnOf = (floor: ColumnUse, uses: Map<number, ColumnUse>) =>
  columnsFor(uses, 'quantity').find(
    ([, { building, hand }]) => !hand && (building ?? '') === (floor.building ?? ''),
  )?.[0];

/** Reads `C 列“合计”`. */
export function describeColumn(column: number, headings: Map<number, string[]>): string {
  const heading = headings.get(column)?.join(' ');
  return `${columnLetter(column)} 列${heading ? quoted([heading]) : ''}`;
}
