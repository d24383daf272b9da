import { checkInput, importRow, LIMITS, planImport } from '@contract';
import type { ImportField, ImportRow, ProductType } from '@contract';
import type { PlainSheet } from '../index';
import { findTable } from './find-table';
import type { Columns } from './header';
import type { Line, LineCell } from './lines';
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
  orderCount: number;
  /** What to send. Absent while any row has a problem. */
  checked?: ImportRow[];
}

export const hasProblems = (row: SheetRow) => Object.keys(row.problems).length > 0;

function mergeProblem(field: ImportField, cell: LineCell, line: Line, columns: Columns) {
  const { column, reaches = column } = cell;
  if ([...columns.values()].some((other) => other > column && other <= reaches)) {
    return '与右边的列合并了，分不清属于哪一列，请取消合并';
  }
  if (cell.row !== line.row && QUANTITY_FIELDS.includes(field)) {
    return '与上一行合并了，分不清是每行的数量还是合计，请逐行填写';
  }
  return undefined;
}

function readLine(line: Line, columns: Columns): SheetRow {
  const row: SheetRow = { id: line.row, texts: {}, values: {}, problems: {} };
  for (const [field, column] of columns) {
    const cell = line.cells.get(column);
    if (!cell) continue;
    const { value, problem = mergeProblem(field, cell, line, columns) } = readValue(field, cell);
    row.texts[field] = cell.text;
    if (problem) row.problems[field] = problem;
    else if (value !== undefined) row.values[field] = value;
  }
  if (line.hidden) {
    row.problems.legacy_number = '该行被隐藏或筛选掉了：要导入请取消隐藏，不导入请删除';
  }
  return row;
}

/**
 * Notes what the contract refuses. A faulty value gets a harmless stand-in, so that the rest of its
 * row and order is checked in the same pass and no problem is reported that is only its echo.
 */
function checkRow({ values, problems }: SheetRow): ImportRow | undefined {
  const { data, errors } = checkInput(importRow, values);
  if (data && Object.keys(problems).length === 0) return data;
  const standIns: SheetRow['values'] = {
    product_type_name: '?',
    quantity: LIMITS.quantity,
    inbound_quantity: errors?.quantity ? LIMITS.quantity : values.quantity,
  };
  const patched = { ...values };
  for (const field of IMPORT_FIELDS) {
    const problem = problems[field] ?? errors?.[field];
    if (!problem) continue;
    problems[field] = problem;
    if (field !== 'legacy_number') patched[field] = standIns[field];
  }
  return checkInput(importRow, patched).data;
}

/** Reads a workbook as go-live rows. A fault of the whole file is thrown as a `SheetError`. */
export function readImport(sheets: PlainSheet[], types: ProductType[]): ImportSheet {
  const { columns, lines, notices } = findTable(sheets);
  const rows = lines.map((line) => readLine(line, columns));
  const planned = rows.flatMap((row) => {
    const input = checkRow(row);
    return input ? [{ input, problems: row.problems }] : [];
  });
  const inputs = planned.map(({ input }) => input);
  const plan = planImport(inputs, types);
  for (const { row, field, message } of plan.problems) {
    const problems = planned[row]?.problems;
    if (problems) problems[field] ??= message;
  }
  const checked = rows.some(hasProblems) ? undefined : inputs;
  return { columns, rows, notices, orderCount: plan.orders.length, checked };
}
