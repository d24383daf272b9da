/** Signs that the doors which were read are not the doors that the table means. */
import { sumBy } from '@contract';
import { columnLetter, listed, quoted } from '../table/wording';
import { bare } from '../table/table-rows';
import type { TableRow } from '../table/table-rows';
import { AREA_UNIT } from '../table/values';
import { readCount } from './cell-values';
import { isMoney, saysDoors } from './column-names';
import { columnsFor, countColumnOf, describeColumn, namingColumn, widthColumns } from './layout';
import type { Layout } from './layout';
import { rankOfTotal } from './row-kinds';
import type { SortedRow } from './row-kinds';

type Headings = Map<number, string[]>;

function countAt({ row, cells }: TableRow, column: number): number | undefined {
  const cell = cells.get(column);
  return cell?.row === row ? readCount(cell).values?.quantity : undefined;
}

/** A total that does not add up betrays a row that was left out of the paste, or out of the sum. */
function wrongTotals(rows: SortedRow[], column: number): string[] {
  const doorsIn = (row: SortedRow) => (row.kind === 'door' ? (countAt(row, column) ?? 0) : 0);
  const whole = sumBy(rows, doorsIn);
  const start = { sum: 0, rank: Infinity };
  const earlier = [start];
  let sum = 0;
  return rows.flatMap((row) => {
    sum += doorsIn(row);
    const figure = row.kind === 'total' ? countAt(row, column) : undefined;
    if (figure === undefined) return [];
    const wrong = `第 ${row.row} 行 ${columnLetter(column)} 列的合计是 ${figure}`;
    if (sum === 0 && figure > 0) return figure === whole ? [] : `${wrong}，下面各行相加是 ${whole}`;
    // A total straight after another sums that one up, whatever the two are called.
    const last = earlier.at(-1) ?? start;
    const isStacked = last !== start && last.sum === sum;
    const rank = Math.max(rankOfTotal(row), isStacked ? last.rank + 1 : 0);
    const since = earlier.findLast((other) => other.rank >= rank) ?? start;
    const addsUp = earlier.some((other) => sum - other.sum === figure);
    earlier.push({ sum, rank });
    return addsUp ? [] : `${wrong}，上面各行相加是 ${sum - since.sum}`;
  });
}

/** Takes `2`, `2X16` or `2X16=32`. */
function floorCount(text = '0'): number {
  const [, each, floors, product] = /^(\d+)[x×*](\d+)(?:=(\d+))?$/.exec(bare(text)) ?? [];
  if (each) return product ? Number(product) : Number(each) * Number(floors);
  return readCount({ row: 0, column: 0, text }).values?.quantity ?? NaN;
}

/** Under 2-17F, a plain figure may be the doors of all sixteen floors or of each. */
function floorsSpanned(headings: string[] = []): number {
  const [, first, last] = /(\d+)[f层]?[-~—至到](\d+)[f层]/.exec(bare(headings.join(' '))) ?? [];
  return first ? Number(last) - Number(first) + 1 : 1;
}

function wrongFloorSums(doors: SortedRow[], column: number, { uses }: Layout, headings: Headings) {
  const floors = columnsFor(uses, 'floor')
    .filter(([, floor]) => countColumnOf(floor, uses) === column)
    .map(([at]) => at);
  const wrong = doors.filter((row) => {
    const textAt = (at: number) => row.cells.get(at)?.text;
    const times = (at: number) =>
      /^\d+$/.test(textAt(at) ?? '') ? floorsSpanned(headings.get(at)) : 1;
    const sums = [
      sumBy(floors, (at) => floorCount(textAt(at))),
      sumBy(floors, (at) => floorCount(textAt(at)) * times(at)),
    ];
    return floors.some(textAt) && !sums.includes(countAt(row, column) ?? 0);
  });
  const numbers = listed(wrong.map(({ row }) => row));
  return numbers && `第 ${numbers} 行各层相加与 ${columnLetter(column)} 列不符，按该列读入`;
}

const PER_AREA = new RegExp(`[/每](${AREA_UNIT})|平[方米]+单?价`);

/** Where the price is by the square metre, 数量 may be the area. It is if it gives the amount. */
function mayBeArea(doors: SortedRow[], column: number, { uses }: Layout, headings: Headings) {
  const [price] =
    columnsFor(uses, 'price').find(([at]) =>
      [headings.get(at)?.join('/'), ...doors.map(({ cells }) => cells.get(at)?.text)].some((text) =>
        PER_AREA.test(bare(text ?? '')),
      ),
    ) ?? [];
  if (!price || saysDoors(headings.get(column) ?? [])) return '';
  const givesAmount = ({ cells }: TableRow) => {
    const figure = (at: number) => cells.get(at)?.number ?? NaN;
    const product = figure(column) * figure(price);
    return columnsFor(uses, 'amount').some(([at]) => Math.abs(figure(at) - product) < 1);
  };
  const isExplained = [...uses.values()].some(({ field }) => field === 'area' || field === 'unit');
  return !isExplained || doors.every(givesAmount)
    ? `单价按平方米计，${describeColumn(column, headings)}可能是面积而不是樘数`
    : '';
}

const FEE_OR_FITTING =
  /费|税|优惠|折扣|安装|闭门器|顺[序位]器|锁|合页|铰链|拉手|插销|五金|玻璃|[配附]件/;
const DOOR = /门(?![器锁])|防火窗|[a-z]\D?\d{3}/i;

/** A quotation lists fittings and fees under its doors, each with a 数量 of its own. */
export function unlikeDoors(doors: SortedRow[], { uses }: Layout): SortedRow[] {
  const markColumn = namingColumn(uses);
  const sizes = widthColumns(uses);
  const hasSize = ({ cells }: TableRow) =>
    sizes.some(([at]) => /\d/.test(bare(cells.get(at)?.text ?? '')));
  const expectsSize = [...uses.values()].some(isMoney) && doors.some(hasSize);
  const isName = (at: number) => at === markColumn || (at < markColumn && !uses.has(at));
  const namesOther = ({ cells }: TableRow) =>
    [...cells].some(
      ([at, { text }]) => isName(at) && FEE_OR_FITTING.test(text) && !DOOR.test(text),
    );
  return doors.filter((row) => (expectsSize && !hasSize(row)) || namesOther(row));
}

function mayBeNoDoors(doors: SortedRow[], layout: Layout): string {
  const markColumn = namingColumn(layout.uses);
  const names = unlikeDoors(doors, layout).map(
    ({ row, cells }) => `第 ${row} 行${quoted([cells.get(markColumn)?.text ?? ''])}`,
  );
  return names.length > 0 ? `${listed(names)}像是配件或费用，读入后会算作门` : '';
}

/** `doors` are the rows that gave lines. */
export const countDoubts = (
  rows: SortedRow[],
  doors: SortedRow[],
  layout: Layout,
  headings: Headings,
): string[] =>
  [
    ...columnsFor(layout.uses, 'quantity').flatMap(([column]) => [
      ...wrongTotals(rows, column),
      wrongFloorSums(doors, column, layout, headings),
      mayBeArea(doors, column, layout, headings),
    ]),
    mayBeNoDoors(doors, layout),
  ].filter(Boolean);
