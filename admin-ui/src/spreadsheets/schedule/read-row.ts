import { isIdentified, sumBy, UNIDENTIFIED } from '@contract';
import type { DoorLine, ProductType } from '@contract';
import { markFinder } from '../table/marked-cells';
import { mergeProblem } from '../table/table-rows';
import type { TableRow } from '../table/table-rows';
import { placeholderProblem } from '../table/values';
import { readCell } from './cell-values';
import { isLineField } from './column-names';
import { columnsFor, namingColumn } from './layout';
import type { DoorTable, Layout } from './layout';

export const BLANK_LINE: DoorLine = {
  building: '',
  mark: '',
  width: null,
  height: null,
  rating: '',
  hand: '',
  quantity: 0,
  product_type_names: [],
  remarks: '',
};

export type Report = (row: TableRow, column: number, message: string) => void;

/** The columns that a line is read from. */
export const lineColumns = (uses: Layout['uses']) =>
  [...uses].flatMap(([column, { field }]) => (isLineField(field) ? [{ column, field }] : []));

/** Returns a function that gives a row's lines: one for each quantity column with doors in it. */
export function rowReader(
  { sheet }: DoorTable,
  { uses }: Layout,
  types: ProductType[],
  report: Report,
) {
  const markAt = markFinder(sheet);
  const columns = lineColumns(uses);
  const read = columns.map(({ column }) => column);
  const markColumn = namingColumn(uses);
  const counts = columnsFor(uses, 'quantity');

  return (row: TableRow): DoorLine[] | undefined => {
    const cells = read.flatMap((column) => row.cells.get(column) ?? []);
    if (cells.every((cell) => cell.struck === 'whole' || cell.row !== row.row)) {
      return void report(row, markColumn, '整行有删除线：不要了请跳过该行，仍然有效请去掉删除线');
    }
    if (row.hidden) {
      return void report(row, markColumn, '该行被隐藏或筛选掉了：要读入请取消隐藏，不要请跳过');
    }
    const shared = { ...BLANK_LINE };
    const figures = new Map<number, number>();
    const faulty = new Set<number>();
    for (const { column, field } of columns) {
      const cell = row.cells.get(column);
      const isCount = field === 'quantity' || field === 'total';
      const reading = cell && readCell(field, cell, types);
      const problem =
        markAt(row, column) ??
        (cell &&
          (placeholderProblem(cell) ?? mergeProblem(cell, row.row, read, field === 'quantity'))) ??
        reading?.problem;
      if (problem) {
        report(row, column, problem);
        faulty.add(column);
      } else if (!isCount) Object.assign(shared, reading?.values);
      else if (cell?.row === row.row) figures.set(column, reading?.values?.quantity ?? 0);
    }
    const sum = sumBy(counts, ([column]) => figures.get(column) ?? 0);
    const areCountsSound = counts.every(([column]) => !faulty.has(column));
    for (const [column] of columnsFor(uses, 'total')) {
      if (!areCountsSound || (figures.get(column) ?? sum) === sum) continue;
      report(row, column, `与各列樘数之和 ${sum} 不符，请看是否漏选了一列，或这一列其实是金额`);
    }
    const [[first] = [1]] = counts;
    if (counts.length === 1 && !row.cells.has(first) && !faulty.has(first)) {
      report(row, first, '请填写樘数');
    }
    if (!isIdentified(shared) && !faulty.has(markColumn) && (sum > 0 || !areCountsSound)) {
      report(row, markColumn, `${UNIDENTIFIED}。如果这是合计或说明，请跳过该行`);
    }
    if (faulty.size > 0) return undefined;
    return counts
      .map(([column, { building, hand }]) => ({
        ...shared,
        building: building || shared.building,
        hand: hand || shared.hand,
        quantity: figures.get(column) ?? 0,
      }))
      .filter(({ quantity }) => quantity > 0);
  };
}
