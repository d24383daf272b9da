import type { ImportList, WorkbookProblem } from '@contract';
import type { TableRow } from '../table/table-rows';
import { columnLetter } from '../table/wording';
import type { Columns } from './columns';
import type { ListTable } from './find-table';

/** Where a record stands in the file. */
export interface Place {
  sheet: string;
  row: number;
  columns: Columns;
  headings: Map<number, string[]>;
  /** By column, as the sheet shows them. */
  texts: Record<number, string>;
}

export type Places = Record<ImportList, Place[]>;

/** Something to say about one cell. */
export interface Problem {
  sheet: string;
  row: number;
  /** Its letter. It is empty where the sheet has no column for the field. */
  column: string;
  heading: string;
  text: string;
  message: string;
}

export function placeOf({ sheet, headings }: ListTable, line: TableRow, columns: Columns): Place {
  const texts: Place['texts'] = {};
  for (const column of columns.values()) texts[column] = line.cells.get(column)?.text ?? '';
  return { sheet: sheet.name, row: line.row, columns, headings, texts };
}

export function problemAt(place: Place, field: string, message: string): Problem {
  const { sheet, row, columns, headings, texts } = place;
  const at = columns.get(field) ?? 0;
  const heading = headings.get(at)?.join(' ').replace('*', '') ?? '';
  return {
    sheet,
    row,
    column: at ? columnLetter(at) : '',
    heading,
    text: texts[at] ?? '',
    message,
  };
}

/** Puts what the server says of a list's row at its cell in the file. A `text` replaces the cell's. */
export const locate = (places: Places, cells: (WorkbookProblem & { text?: string })[]): Problem[] =>
  cells.flatMap(({ list, row, field, message, text }) => {
    const place = places[list][row];
    return place ? [{ ...problemAt(place, field, message), ...(text && { text }) }] : [];
  });

/** In the order in which a person works through the file, and each said once. */
export function inReadingOrder(problems: Problem[], sheets: string[]): Problem[] {
  const keyOf = ({ sheet, row, column, message }: Problem) => [sheet, row, column, message].join();
  return [...new Map(problems.map((problem) => [keyOf(problem), problem])).values()].sort(
    (a, b) =>
      sheets.indexOf(a.sheet) - sheets.indexOf(b.sheet) ||
      a.row - b.row ||
      a.column.length - b.column.length ||
      a.column.localeCompare(b.column),
  );
}
