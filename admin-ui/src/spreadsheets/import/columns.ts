/** Settles which column holds each field. Where the headings leave that open, the admin is asked. */
import { SheetError } from '../refusals';
import { describeColumn, headerOf } from '../schedule/layout';
import { columnLetter } from '../table/wording';
import type { Reader } from './context';
import { aboutSheet, rowsBelow } from './find-table';
import type { ListTable } from './find-table';
import { labelOf } from './headings';

/** The column of each field. One column may serve two fields. */
export type Columns = Map<string, number>;

const NO_COLUMN = 'none';

/** Ends the reading of a sheet until a question about it is answered. */
export class Unanswered extends Error {}

export function filledColumns(table: ListTable): number[] {
  const filled = new Set<number>();
  for (const { cells, row } of rowsBelow(table)) {
    for (const [column, cell] of cells) if (cell.row === row) filled.add(column);
  }
  return [...filled].sort((a, b) => a - b);
}

export const columnChoices = ({ headings }: ListTable, columns: number[]) =>
  columns.map((column) => ({ value: String(column), label: describeColumn(column, headings) }));

function refuseStruckHeading(table: ListTable, column: number): void {
  if (!headerOf(table, table.header).some(({ cells }) => cells.get(column)?.struck)) return;
  const name = describeColumn(column, table.headings);
  throw new SheetError(`${name}的表头有删除线：不导入请删除该列，要导入请去掉删除线`);
}

/** To choose one half of a list that is printed in two halves would drop the other's records. */
function refuseHalves({ headings }: ListTable, field: string, equals: number[]): void {
  const names = new Set(equals.map((column) => headings.get(column)?.join()));
  if (!['full_name', 'name'].includes(field) || names.size === equals.length) return;
  const letters = equals.map(columnLetter).join('、');
  throw new SheetError(`${letters} 列的表头相同，名单像是分成了几栏，请把右边的移到左边的下面`);
}

export function columnChooser(table: ListTable, { ask, types }: Reader) {
  const columns: Columns = new Map();
  const filled = filledColumns(table);
  let isOpen = false;

  // A ledger's own 期初 is the start of its month, and the books open here with its latest figure.
  const nameOf = (field: string) =>
    field === 'opening_balance' ? '现在的欠款' : labelOf(table.list, field, types);

  function choose(field: string, text: string, among: number[], without?: string) {
    const [answer] = ask({
      ...aboutSheet(table, `column/${field}`, text),
      choices: [
        ...(without ? [{ value: NO_COLUMN, label: without }] : []),
        ...columnChoices(table, among),
      ],
    });
    isOpen ||= !answer;
    if (answer && answer !== NO_COLUMN) columns.set(field, Number(answer));
  }

  const claims = [...table.claims];
  const claimed = new Set(claims.map(([, { field }]) => field));
  for (const field of claimed) {
    const all = claims.filter(([, claim]) => claim.field === field);
    const inUse = all.filter(([column]) => filled.includes(column));
    const rivals = inUse.length > 0 ? inUse : all.slice(0, 1);
    const best = Math.min(...rivals.map(([, { rank }]) => rank));
    const equals = rivals.flatMap(([column, { rank }]) => (rank === best ? [column] : []));
    refuseHalves(table, field, equals);
    const letters = equals.map(columnLetter).join('、');
    if (equals.length === 1) columns.set(field, Math.min(...equals));
    else choose(field, `的 ${letters} 列都像是“${nameOf(field)}”，以哪一列为准？`, equals);
  }
  for (const column of columns.values()) refuseStruckHeading(table, column);

  return {
    columns,
    filled,
    /** Asks for a column that no heading names. `without` labels the choice of having none. */
    need: (field: string, without?: string) => {
      if (claimed.has(field)) return;
      choose(field, `的哪一列是“${nameOf(field)}”？`, filled, without);
    },
    /** Rows cannot be read while a column is in question. */
    finish: () => {
      if (isOpen) throw new Unanswered();
    },
  };
}
