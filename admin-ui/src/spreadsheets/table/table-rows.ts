import { foldText } from '@contract';
import type { PlainCell, PlainSheet } from '../index';

export interface TableCell extends PlainCell {
  /** The last column of its merged range. */
  reaches?: number;
}

export interface TableRow {
  row: number;
  hidden: boolean;
  /** By column. A cell merged down is in each of its rows, and keeps the `row` it starts in. */
  cells: Map<number, TableCell>;
}

const INVISIBLE = /[\u200b\u2060\ufeff\u200e\u200f\u202a-\u202e]/g;

const tidy = (cell: PlainCell): TableCell => ({
  ...cell,
  text: cell.text.replace(INVISIBLE, '').trim(),
});

/** The rows of a sheet as a person reads them. */
export function tableRowsOf({ rows, merges }: PlainSheet): TableRow[] {
  const lines = new Map<number, TableRow>();
  for (const { row, hidden, cells } of rows) {
    const filled = cells.map(tidy).filter((cell) => cell.text || cell.number !== undefined);
    lines.set(row, { row, hidden, cells: new Map(filled.map((cell) => [cell.column, cell])) });
  }
  const lastRow = rows.at(-1)?.row ?? 0;
  for (const { top, left, bottom, right } of merges) {
    const cell = lines.get(top)?.cells.get(left);
    if (!cell) continue;
    for (let row = top; row <= Math.min(bottom, lastRow); row++) {
      lines.get(row)?.cells.set(left, { ...cell, reaches: right });
    }
  }
  return [...lines.values()];
}

/** The cells that begin in this row, without those merged down from above. */
export const ownCells = ({ row, cells }: TableRow) =>
  [...cells.values()].filter((cell) => cell.row === row);

/** The form in which labels are compared. */
export const bare = (text: string) => foldText(text).replace(/\s/g, '');

export const TOTAL = /^([合总小共]计|汇总|(grand|sub)?total):?$/;
export const FOOTNOTE = /^(注|备注|说明|(制表|填表|审核|导出|打印)[^:]{0,3}):/;

/** Why a merged cell has two readings, if it has. `read` holds the columns that are read. */
export function mergeProblem(cell: TableCell, row: number, read: number[], isQuantity: boolean) {
  const { column, reaches = column } = cell;
  if (read.some((other) => other > column && other <= reaches)) {
    return '与右边的列合并了，分不清属于哪一列，请取消合并';
  }
  if (cell.row !== row && isQuantity) {
    return '与上一行合并了，分不清是每行的数量还是合计，请逐行填写';
  }
  return undefined;
}
