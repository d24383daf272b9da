/** A table's money is offered as the contract amount, and never stored in a line. */
import { MAX_FEN, sumBy } from '@contract';
import { quoted } from '../table/wording';
import type { TableRow } from '../table/table-rows';
import { readFen } from '../table/money';
import { isInTenThousands } from './column-names';
import { columnsFor, rivalsOf } from './layout';
import type { Layout } from './layout';
import { rankOfTotal } from './row-kinds';
import type { SortedRow } from './row-kinds';

export interface AmountOffer {
  /** Says which cells were added up. */
  label: string;
  fen: number;
}

/** The one column of amounts, or else one for each building or hand. */
function amountColumns({ uses }: Layout): number[] {
  const all = columnsFor(uses, 'amount');
  const whole = all.filter(([, { building, hand }]) => !building && !hand);
  const chosen = whole.length > 0 ? whole : all;
  return chosen.some(([, use]) => rivalsOf(use, uses).length > 0) ? [] : chosen.map(([at]) => at);
}

/** Not rounded, so that the rows add up as they do in Excel. NaN for a cell that is no amount. */
function fenAt({ row, cells }: TableRow, column: number, headings: string[]): number {
  const cell = cells.get(column);
  if (cell?.row !== row) return 0;
  const { fen = 0, problem } = readFen(cell, isInTenThousands(headings));
  return problem || cell.struck ? NaN : fen;
}

/**
 * The sum of the doors that were read, unless one of them has no amount. Freight, a discount or a
 * skipped row make the table's own total differ, and then that is offered too.
 */
export function amountOffers(
  rows: SortedRow[],
  doors: SortedRow[],
  layout: Layout,
  headings: Map<number, string[]>,
): AmountOffer[] {
  const columns = amountColumns(layout);
  const isPriced = ({ cells }: TableRow) => columns.some((at) => cells.has(at));
  const fenIn = (row: TableRow) => sumBy(columns, (at) => fenAt(row, at, headings.get(at) ?? []));
  const totals = rows.filter((row) => row.kind === 'total' && isPriced(row));
  const highest = Math.max(...totals.map(rankOfTotal));
  const [total, rival] = totals.filter((row) => rankOfTotal(row) === highest);
  const name = quoted([...new Set(columns.map((at) => headings.get(at)?.join(' ') || '金额'))]);
  const sum = doors.every(isPriced) ? Math.round(sumBy(doors, fenIn)) : NaN;
  const stated = total && !rival ? Math.round(fenIn(total)) : NaN;
  return [
    { label: `读入各行的${name}之和`, fen: sum },
    { label: `表中第 ${total?.row} 行的合计`, fen: stated === sum ? NaN : stated },
  ].filter(({ fen }) => fen > 0 && fen <= MAX_FEN);
}

const FIGURE = '[\\d０-９]+(?:[,.．][\\d０-９]+)*';
const PRICE = new RegExp(
  `(?:[¥￥]|rmb)\\s*${FIGURE}\\s*万?元?|${FIGURE}\\s*万?(?:元|块钱)|(价格?|金额|费用?)[:：为是\\s]*${FIGURE}\\s*万?元?`,
  'gi',
);

/** The workshop reads a line's remarks, so `带闭门器加50元` keeps all but its figure. */
export const withoutPrices = (remarks: string) => remarks.replace(PRICE, '$1（价格略）');
