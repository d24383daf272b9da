/** Reads the rows of a list, and remembers where each value stands in the sheet. */
import { checkInput, IMPORT_LISTS } from '@contract';
import type { ImportList } from '@contract';
import type { z } from 'zod';
import { grouped, SheetError } from '../refusals';
import { markFinder } from '../table/marked-cells';
import { mergeProblem } from '../table/table-rows';
import type { TableCell, TableRow } from '../table/table-rows';
import { placeholderProblem } from '../table/values';
import type { Reading } from '../table/values';
import type { Columns } from './columns';
import type { ListTable } from './find-table';
import { FIGURES } from './headings';
import { placeOf } from './problems';
import type { Place, Problem } from './problems';

/** One record that a row gives. A row with a column for each product type gives several. */
export interface Entry<Input = unknown> {
  line: TableRow;
  place: Place;
  values: Record<string, Reading['value']>;
  problems: Record<string, string>;
  /** What to send. While the entry has problems, it holds stand-ins or is absent. */
  input?: Input;
}

/** All that one sheet gives. */
export interface ListReading<Input = unknown> {
  entries: Entry<Input>[];
  /** Problems of rows that gave no entry. */
  problems?: Problem[];
  /** What each column was read as. */
  labels: [column: number, label: string][];
  /** What was left out, or read in a way that the admin should know. */
  notices: string[];
  /** What a person must check before the import. */
  doubts: string[];
}

export type CellReaders = Record<string, (cell: TableCell) => Reading>;

export const hasProblems = ({ problems }: Entry) => Object.keys(problems).length > 0;

export function refusePastLimit(list: ImportList, count: number): void {
  const { label, limit } = IMPORT_LISTS[list];
  if (count <= limit) return;
  throw new SheetError(
    `${label}共有 ${grouped(count)} 行，一次最多导入 ${grouped(limit)} 行，请拆成几个文件`,
  );
}

/** Merged down over two customers, such a figure may be each one's or their sum. */
const OF_ONE_ROW = [...FIGURES, 'opening_balance', 'prepaid'];

/**
 * Returns a function that reads some columns of a row, and remembers the texts of those `shown`.
 * A field with no reader is text.
 */
export function entryReader<Input>(table: ListTable, readers: CellReaders, allRead: number[]) {
  const markAt = markFinder(table.sheet);
  return (line: TableRow, columns: Columns, shown = columns): Entry<Input> => {
    const place = placeOf(table, line, shown);
    const entry: Entry<Input> = { line, place, values: {}, problems: {} };
    for (const [field, column] of columns) {
      const cell = line.cells.get(column);
      const [kind = ''] = field.split(':');
      const reading = cell && (readers[kind]?.(cell) ?? { value: cell.text });
      const problem =
        markAt(line, column) ??
        (cell && placeholderProblem(cell)) ??
        reading?.problem ??
        (cell && mergeProblem(cell, line.row, allRead, OF_ONE_ROW.includes(kind)));
      if (problem) entry.problems[field] = problem;
      else if (reading?.value !== undefined) entry.values[field] = reading.value;
    }
    return entry;
  };
}

/**
 * Notes what the contract refuses. A faulty value gets a harmless stand-in, so that the rest of its
 * row and order is checked in the same pass and no problem is reported that is only its echo.
 */
export function checkEntry<Input>(
  entry: Entry<Input>,
  schema: z.ZodType<Input>,
  values: Record<string, unknown>,
  standIns: (isFaulty: (field: string) => boolean) => Record<string, unknown> = () => ({}),
): void {
  const { data, errors = {} } = checkInput(schema, values);
  for (const [path, message] of Object.entries(errors)) {
    entry.problems[path.replace(/\..*/, '')] ??= message;
  }
  entry.input = data;
  if (!hasProblems(entry)) return;
  const isFaulty = (field: string) => field in entry.problems;
  const sound = Object.entries(values).filter(([field]) => !isFaulty(field));
  entry.input = checkInput(schema, { ...standIns(isFaulty), ...Object.fromEntries(sound) }).data;
}

const HIDDEN_ROW = '该行被隐藏或筛选掉了：要导入请取消隐藏，不导入请删除';

/** A mark on a whole row is reported once, at the field that names the row. */
export function noteRowMarks(entry: Entry, field: string): void {
  const { line, place, problems } = entry;
  const cells = [...place.columns.values()].flatMap((column) => line.cells.get(column) ?? []);
  if (cells.every(({ struck }) => struck === 'whole')) {
    entry.problems = { [field]: '整行有删除线：不导入请删除该行，要导入请去掉删除线' };
    entry.input = undefined;
  } else if (line.hidden) {
    problems[field] = [problems[field], HIDDEN_ROW].filter(Boolean).join('；');
  }
}
