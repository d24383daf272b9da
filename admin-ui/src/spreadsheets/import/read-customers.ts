import { customerKey, fenOf, importCustomer, yuanOf } from '@contract';
import type { ImportCustomer, PlannedOrder } from '@contract';
import { describeColumn } from '../schedule/layout';
import { bare } from '../table/table-rows';
import { columnLetter, listed } from '../table/wording';
import { joinContact, personReader, readOptional, readPhone } from './cell-readers';
import { columnChooser } from './columns';
import type { Columns } from './columns';
import { choicesOf } from './context';
import type { Reader } from './context';
import { checkEntry, entryReader, noteRowMarks } from './entries';
import type { Entry, ListReading } from './entries';
import { aboutSheet } from './find-table';
import type { ListTable } from './find-table';
import { listRows } from './list-rows';
import { moneyReader } from './money-reader';

/** A plain 余额 is what a customer owes in one factory's books, and has prepaid in another's. */
function signOfColumn(table: ListTable, columns: Columns, { ask }: Reader): number {
  const column = columns.get('opening_balance');
  const saysDebt = /欠|应收|未收|借/.test(table.headings.get(column ?? 0)?.join() ?? '');
  if (!column || saysDebt || columns.has('direction')) return 1;
  const name = describeColumn(column, table.headings);
  const [answer] = ask({
    ...aboutSheet(table, 'sign', `的 ${name}，正数表示什么？`),
    choices: choicesOf({ debt: '客户欠本厂的钱', credit: '客户预付的钱' }),
  });
  return answer === 'credit' ? -1 : 1;
}

const signOf = (word: string) =>
  /^(借方?|欠款?|应收)$/.test(word) ? 1 : /^(贷方?|预[收付]款?)$/.test(word) ? -1 : undefined;

/** What the customer owes in fen, if the row says. */
function debtOf({ values, problems, place }: Entry, sign: number): number | undefined {
  if (values.opening_balance === undefined && values.prepaid === undefined) return undefined;
  const fenAt = (field: string) => fenOf(String(values[field] ?? '0.00'));
  const [owed, prepaid] = [fenAt('opening_balance'), fenAt('prepaid')];
  if (prepaid < 0) problems.prepaid = '分不清负数是预收还是欠款：预收请填正数，欠款请填在欠款一列';
  else if (prepaid > 0 && owed * sign < 0) {
    problems.prepaid = '欠款已经是负数，分不清这笔预收是否已算在其中，请只留一处';
  }
  if (!place.columns.has('direction') || owed === 0) return sign * owed - prepaid;
  const direction = signOf(bare(String(values.direction ?? '')));
  if (!direction || (direction < 0 && owed < 0)) {
    problems.direction ??= '请填“借”（欠款）或“贷”（预收），余额填正数';
  }
  return (direction ?? 1) * owed - prepaid;
}

/** A remark, or a column that is not read, may be all that tells a prepayment from a debt. */
function prepaidDoubts(debts: Map<Entry, number | undefined>): string[] {
  const cells = [...debts].flatMap(([{ line }, debt = 0]) => {
    const cell = [...line.cells.values()].find(({ text }) =>
      /预[收付存]|多[收付]|^贷方?$/.test(text),
    );
    return cell && debt > 0 ? [`${columnLetter(cell.column)}${line.row}`] : [];
  });
  if (cells.length === 0) return [];
  return [`${listed(cells)} 写着预付，但该行的金额会记为客户的欠款；是预付的，请改正金额的正负`];
}

/** What the workbook's orders leave unpaid, by customer. */
function unpaidByCustomer(orders: PlannedOrder[]): Map<string, number> {
  const unpaid = new Map<string, number>();
  for (const { details } of orders) {
    const { customer, amount = '0.00', paid = '0.00' } = details;
    const key = customerKey(customer ?? '');
    unpaid.set(key, (unpaid.get(key) ?? 0) + fenOf(amount) - fenOf(paid));
  }
  return unpaid;
}

/** 期初欠款 is what is owed besides the orders, but a factory's own 欠款 often includes them. */
function includesOrders(table: ListTable, columns: Columns, count: number, { ask }: Reader) {
  const column = columns.get('opening_balance') ?? columns.get('prepaid') ?? 0;
  if (count === 0 || table.headings.get(column)?.join().includes('期初欠款')) return false;
  const name = describeColumn(column, table.headings);
  const text = `中有 ${count} 个客户的订单还没收完款。${name}是否已含这些订单的未收款（合同金额减已收款）？`;
  const [answer] = ask({
    ...aboutSheet(table, 'includes-orders', text),
    choices: choicesOf({ no: '不含，两项相加', yes: '已含，这就是客户的全部欠款' }),
  });
  return answer === 'yes';
}

export function readCustomers(
  table: ListTable,
  reader: Reader,
  orders: PlannedOrder[],
): ListReading<ImportCustomer> {
  const { columns, filled, need, finish } = columnChooser(table, reader);
  const isMoney = (column: number) =>
    !table.claims.has(column) &&
    /^金额|欠|余额|应收/.test(table.headings.get(column)?.join() ?? '');
  if (filled.some(isMoney)) need('opening_balance', '不导入欠款');
  finish();
  const { lines, read, said } = listRows(table, columns, reader);
  const units = new Set<string>();
  const money = moneyReader(table, units, reader);
  const readers = {
    contact: readOptional,
    phone: readPhone,
    delivery_address: readOptional,
    salesman: personReader(reader),
    opening_balance: money,
    prepaid: money,
  };
  const readEntry = entryReader<ImportCustomer>(table, readers, read);
  const entries = lines.map((line) => readEntry(line, columns));

  const sign = signOfColumn(table, columns, reader);
  const unpaid = unpaidByCustomer(orders);
  const unpaidOf = ({ values }: Entry) => unpaid.get(customerKey(String(values.name))) ?? 0;
  const debts = new Map(entries.map((entry) => [entry, debtOf(entry, sign)]));
  const inBoth = entries.filter((entry) => debts.get(entry) !== undefined && unpaidOf(entry) !== 0);
  const isIncluded = includesOrders(table, columns, inBoth.length, reader);
  for (const [entry, debt] of debts) {
    const besides = debt === undefined ? undefined : debt - (isIncluded ? unpaidOf(entry) : 0);
    checkEntry(entry, importCustomer, {
      ...entry.values,
      contact: joinContact(entry.values),
      opening_balance: besides === undefined ? undefined : yuanOf(besides),
    });
    noteRowMarks(entry, 'name');
  }
  const lone = lines.filter(({ cells }) => cells.size === 1).map(({ row }) => row);
  if (lone.length > 0 && lone.length * 2 < lines.length) {
    said.doubts.push(`第 ${listed(lone)} 行只有一格，也可能是分组或说明，导入后会成为客户`);
  }
  said.doubts.push(...prepaidDoubts(debts));
  if (isIncluded) said.notices.push('期初欠款已减去这些订单的未收款');
  return { ...said, notices: [...said.notices, ...units], entries };
}
