/** Where a door table's header is, and what each column holds. The clerk can correct all of it. */
import type { PlainSheet } from '../index';
import { columnLetter } from '../import/header';
import { ownCells, tableRowsOf } from '../import/table-rows';
import type { TableRow } from '../import/table-rows';
import {
  COLUMN_LABELS,
  guessUse,
  isFirstChoice,
  isInLargerUnit,
  isKnownHeading,
} from './column-names';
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
}

export interface DoorTable {
  sheet: PlainSheet;
  rows: TableRow[];
}

export const doorTableOf = (sheet: PlainSheet): DoorTable => ({ sheet, rows: tableRowsOf(sheet) });

const DEEPEST_HEADER = 3;
const ROWS_SEARCHED = 100;
const SIZE_FIELDS: ColumnField[] = ['size', 'turnedSize', 'width', 'height'];

const fieldsIn = (row: TableRow) =>
  new Set(ownCells(row).flatMap(({ text }) => guessUse([text])?.field ?? []));

/** A door's row says 1号楼 and 左开 too, but it also has a figure. */
function continuesHeader(row: TableRow, main: TableRow): boolean {
  const texts = ownCells(row).map(({ text }) => text);
  const hasFigure = texts.some((text) => /^[\d\s.,x×*樘]+$/i.test(text.normalize('NFKC')));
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

const rivalsOf = (use: ColumnUse, uses: Map<number, ColumnUse>) =>
  [...uses].filter(
    ([, other]) =>
      other !== use &&
      claims(other).some((field) => claims(use).includes(field)) &&
      (other.building ?? '') === (use.building ?? '') &&
      (other.hand ?? '') === (use.hand ?? ''),
  );

export const columnsFor = (uses: Map<number, ColumnUse>, field: ColumnField) =>
  [...uses].filter(([, use]) => use.field === field).sort(([a], [b]) => a - b);

/** Matches the columns by their usual names. Two that have an equal claim are both kept. */
export function guessLayout(table: DoorTable, range = findHeaderRows(table)): Layout {
  const headings = headingsOf(table, range);
  const header = headerOf(table, range);
  const uses = new Map<number, ColumnUse>();
  for (const [column, labels] of headings) {
    const use = guessUse(labels);
    const isStruck = header.some(({ cells }) =>
      [...cells.values()].some(
        (cell) => cell.struck && cell.column <= column && column <= (cell.reaches ?? cell.column),
      ),
    );
    if (use && !isStruck) uses.set(column, use);
  }
  const isPreferred = (column: number) => isFirstChoice(headings.get(column) ?? []);
  for (const [column, use] of uses) {
    const isOutranked = rivalsOf(use, uses).some(([rival]) => isPreferred(rival));
    if (isOutranked && !isPreferred(column)) uses.delete(column);
  }
  const counts = columnsFor(uses, 'quantity');
  const plain = counts.filter(([, use]) => !use.building && !use.hand);
  const [total] = columnsFor(uses, 'total');
  if (counts.length === 0 && total) total[1].field = 'quantity';
  else if (plain[0] && plain.length === 1 && counts.length > 1 && !total) {
    const isBesideThem = headings.get(plain[0][0])?.length === 1;
    if (isBesideThem) plain[0][1].field = 'total';
  }
  return { top: range.top, bottom: range.bottom, uses, skipped: [] };
}

/** What must be settled about the columns before any row can be read. */
export function layoutProblems(table: DoorTable, layout: Layout): string[] {
  const { uses } = layout;
  const headings = headingsOf(table, layout);
  const problems = (['mark', 'quantity'] as const)
    .filter((field) => columnsFor(uses, field).length === 0)
    .map((field) => `请指定哪一列是“${COLUMN_LABELS[field]}”`);
  for (const [column, use] of uses) {
    const letter = `${columnLetter(column)} 列`;
    const [rival] = rivalsOf(use, uses).find(([other]) => other < column) ?? [];
    if (rival) {
      const both = `${columnLetter(rival)} 列和 ${letter}都是“${COLUMN_LABELS[use.field]}”`;
      const remedy = use.field === 'quantity' ? '注明各是哪个楼栋或开向，或只留一列' : '只留一列';
      problems.push(`${both}，请${remedy}`);
    }
    if (SIZE_FIELDS.includes(use.field) && isInLargerUnit(headings.get(column) ?? [])) {
      problems.push(`${letter}的单位不是毫米，请在表格中换算，或不读该列`);
    }
    for (const field of ['building', 'hand'] as const) {
      const [own] = columnsFor(uses, field);
      if (!use[field] || !own) continue;
      problems.push(
        `樘数已按${COLUMN_LABELS[field]}分列，${columnLetter(own[0])} 列又是“${COLUMN_LABELS[field]}”，请只留一处`,
      );
    }
  }
  return [...new Set(problems)];
}

/** The first sheet whose columns need no correcting, or else the first. */
export function likeliestTable([first, ...others]: [DoorTable, ...DoorTable[]]) {
  const matchOf = (table: DoorTable) => ({ table, layout: guessLayout(table) });
  const isClear = (table: DoorTable) => layoutProblems(table, guessLayout(table)).length === 0;
  return matchOf([first, ...others].find(isClear) ?? first);
}
