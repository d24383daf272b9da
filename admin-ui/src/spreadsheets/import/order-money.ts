/** The contract takes an order's amount and payment whole, and a factory's list may not. */
import { fenOf, foldText, sumBy, yuanOf } from '@contract';
import { describeColumn } from '../schedule/layout';
import type { Columns } from './columns';
import { choicesOf } from './context';
import type { Reader } from './context';
import type { Entry } from './entries';
import { aboutSheet } from './find-table';
import type { ListTable } from './find-table';

const orderOf = ({ values }: Entry) => foldText(String(values.legacy_number));

/** The entries that have a value for the field, by order. */
function ordersWith(entries: Entry[], field: string): Map<string, Entry[]> {
  const orders = new Map<string, Entry[]>();
  for (const entry of entries) {
    if (entry.values[field] === undefined || !entry.values.legacy_number) continue;
    orders.set(orderOf(entry), [...(orders.get(orderOf(entry)) ?? []), entry]);
  }
  return orders;
}

/** An order's figures in fen. A cell that is merged down over its rows counts once. */
function figuresOf(entries: Entry[], field: string, column: number): number[] {
  const cells = entries.map(
    ({ line, values }) => [line.cells.get(column)?.row, values[field]] as const,
  );
  return [...new Map(cells).values()].map((yuan) => fenOf(String(yuan)));
}

/** Adds up a column that holds each row's money, and tells whether it did. */
function addUp(
  table: ListTable,
  entries: Entry[],
  field: string,
  { ask }: Reader,
  mayBeByRow: boolean,
) {
  const column = entries[0]?.place.columns.get(field) ?? 0;
  const orders = [...ordersWith(entries, field).values()];
  const repeated = orders
    .map((rows) => figuresOf(rows, field, column))
    .filter(({ length }) => length > 1);
  const agree = repeated.every((figures) => new Set(figures).size === 1);
  if (repeated.length === 0 || (agree && !mayBeByRow)) return false;
  const name = describeColumn(column, table.headings);
  const [answer] = ask({
    ...aboutSheet(table, `sum/${field}`, `中同一订单有几行都填了 ${name}，它是什么？`),
    choices: choicesOf({ whole: '整个订单的金额', row: '每一行的金额，相加才是整个订单的' }),
  });
  if (answer === 'whole') return false;
  for (const rows of orders) {
    const sum = yuanOf(sumBy(figuresOf(rows, field, column), (fen) => fen));
    for (const { values } of rows) values[field] = sum;
  }
  return true;
}

/** A cell that is merged down over two orders may be each one's money, or their sum. */
function refuseSharedCells(entries: Entry[], field: string, column: number): void {
  const owners = new Map<number | undefined, string>();
  for (const entry of entries.filter(({ values }) => values[field] !== undefined)) {
    const start = entry.line.cells.get(column)?.row;
    const owner = owners.get(start) ?? orderOf(entry);
    owners.set(start, owner);
    if (owner !== orderOf(entry)) entry.problems[field] = '与另一个订单的金额合并了，请分开填写';
  }
}

/** A list may say what is still owed, and not what was paid. */
function derivePaid(entries: Entry[]): void {
  const [priced, stated] = [ordersWith(entries, 'amount'), ordersWith(entries, 'unpaid')];
  for (const entry of entries) {
    const { values, problems } = entry;
    const amount = priced.get(orderOf(entry))?.[0]?.values.amount;
    if (values.unpaid !== undefined) {
      const paid = fenOf(String(amount ?? '0.00')) - fenOf(String(values.unpaid));
      if (paid < 0) problems.unpaid = '未收款不能大于合同金额';
      else values.paid = yuanOf(paid);
    } else if (values.amount !== undefined && !stated.has(orderOf(entry))) {
      problems.unpaid ??= '请填写未收的金额，已收清的填 0';
    }
  }
}

export function settleMoney(table: ListTable, columns: Columns, entries: Entry[], reader: Reader) {
  for (const field of ['amount', 'paid', 'unpaid']) {
    refuseSharedCells(entries, field, columns.get(field) ?? 0);
  }
  const heading = table.headings.get(columns.get('amount') ?? 0)?.join() ?? '';
  const isByRow = addUp(table, entries, 'amount', reader, !/合同|订单/.test(heading));
  for (const field of ['paid', 'unpaid']) addUp(table, entries, field, reader, isByRow);
  if (columns.has('unpaid')) derivePaid(entries);
}
