import { checkInput, IMPORT_LABELS, cutText, importRow, LIMITS, planImport } from '@contract';
import type { ImportField, ImportRow, ProductType } from '@contract';
import type { PlainSheet } from '../index';
import { findTable } from './find-table';
import type { Columns } from './header';
import { mergeProblem } from './table-rows';
import type { TableRow } from './table-rows';
import { doubtsAbout, markFinder, refuseUnreadMarks } from './marked-cells';
import { IMPORT_FIELDS, QUANTITY_FIELDS } from './template';
import { readValue } from './values';
import type { Reading } from './values';

type ByField<T> = Partial<Record<ImportField, T>>;

/** One row of the sheet. Its `id` is the row's number as Excel shows it. */
export interface SheetRow {
  id: number;
  /** As the sheet shows them. */
  texts: ByField<string>;
  values: ByField<Reading['value']>;
  problems: ByField<string>;
}

export interface ImportSheet {
  columns: Columns;
  rows: SheetRow[];
  notices: string[];
  /** Marks that a person must check before the rows are sent. */
  doubts: string[];
  orderCount: number;
  /** What to send. Absent while any row has a problem. */
  checked?: ImportRow[];
}

export const hasProblems = (row: SheetRow) => Object.keys(row.problems).length > 0;

const HIDDEN_ROW = '该行被隐藏或筛选掉了：要导入请取消隐藏，不导入请删除';

const both = (first: string | undefined, second: string) =>
  first ? `${first}；${second}` : second;

const isStruckOut = ({ cells }: TableRow, columns: Columns) =>
  [...columns.values()]
    .flatMap((at) => cells.get(at) ?? [])
    .every(({ struck }) => struck === 'whole');

function readLine(
  line: TableRow,
  columns: Columns,
  markAt: ReturnType<typeof markFinder>,
): SheetRow {
  const row: SheetRow = { id: line.row, texts: {}, values: {}, problems: {} };
  for (const [field, column] of columns) {
    const cell = line.cells.get(column);
    const reading = cell && readValue(field, cell);
    const problem =
      markAt(line, column) ??
      reading?.problem ??
      (cell &&
        mergeProblem(cell, line.row, [...columns.values()], QUANTITY_FIELDS.includes(field)));
    if (cell) row.texts[field] = cell.text;
    if (problem) row.problems[field] = problem;
    else if (reading?.value !== undefined) row.values[field] = reading.value;
  }
  return row;
}

/**
 * Notes what the contract refuses. A faulty value gets a harmless stand-in, so that the rest of its
 * row and order is checked in the same pass and no problem is reported that is only its echo.
 */
function checkRow({ id, texts, values, problems }: SheetRow): ImportRow | undefined {
  const { data, errors } = checkInput(importRow, values);
  if (data && Object.keys(problems).length === 0) return data;
  const standIns: SheetRow['values'] = {
    legacy_number: cutText(texts.legacy_number ?? `? ${id}`, LIMITS.name),
    product_type_name: '?',
    quantity: LIMITS.quantity,
    inbound_quantity: errors?.quantity ? LIMITS.quantity : values.quantity,
  };
  // With no number, it may be a later row of an order whose details are above.
  const details = texts.legacy_number ? {} : { project_name: '?', ordered_by: '?' };
  const patched: SheetRow['values'] = { ...details, ...values };
  for (const field of IMPORT_FIELDS) {
    const problem = problems[field] ?? errors?.[field];
    if (!problem) continue;
    problems[field] = problem;
    patched[field] = standIns[field];
  }
  return checkInput(importRow, patched).data;
}

/** Reads a workbook as go-live rows. A fault of the whole file is thrown as a `SheetError`. */
export function readImport(sheets: PlainSheet[], types: ProductType[]): ImportSheet {
  const { sheet, columns, lines, notices } = findTable(sheets);
  refuseUnreadMarks(sheet);
  const markAt = markFinder(sheet);
  const read = lines.map((line) => ({ line, row: readLine(line, columns, markAt) }));
  const planned = read.flatMap(({ line, row }) => {
    if (isStruckOut(line, columns)) {
      row.problems = { legacy_number: '整行有删除线：不导入请删除该行，要导入请去掉删除线' };
      return [];
    }
    const input = checkRow(row);
    return input ? [{ input, problems: row.problems }] : [];
  });
  const inputs = planned.map(({ input }) => input);
  const plan = planImport(inputs, types);
  for (const { row, field, message } of plan.problems) {
    const problems = planned[row]?.problems;
    if (problems) problems[field] ??= message;
  }
  for (const {
    row: { problems },
  } of read.filter(({ line }) => line.hidden)) {
    problems.legacy_number = both(problems.legacy_number, HIDDEN_ROW);
  }
  const rows = read.map(({ row }) => row);
  const checked = rows.some(hasProblems) ? undefined : inputs;
  const labels = new Map([...columns].map(([field, at]) => [at, IMPORT_LABELS[field]]));
  const doubts = doubtsAbout(sheet, lines, labels);
  return { columns, rows, notices, doubts, orderCount: plan.orders.length, checked };
}
