import { useListContext } from 'react-admin';
import { fenOf, groupedYuan, sumBy } from '@contract';
import type { CustomerReceipt, ReceiptReport } from '@contract';
import { PeriodFilter, ReportFilters } from '@/domain/reports/filters';
import type { ReportSheet } from '@/domain/reports/report-sheet';
import { ReportFrame } from '@/domain/reports/ReportFrame';
import { ReportTable } from '@/domain/reports/ReportTable';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import { ChoiceFilter } from '@/shared/list/filters';
import { useListFilter } from '@/shared/list/useListFilter';
import { displayName } from '@/shared/text/describe';
import { ReportTotals } from '../ReportTotals';
import { ReceiptCols } from './ReceiptCols';

const NO_ACCOUNT = '未填账户';

const totalOf = (rows: CustomerReceipt[]) => sumBy(rows, ({ amount }) => fenOf(amount)) / 100;

const ordersOf = ({ order, allocations }: CustomerReceipt) =>
  order?.order_number ??
  allocations.map((share) => `${share.order_number} ${groupedYuan(share.amount)}`).join('；');

const SHEET: ReportSheet<CustomerReceipt> = {
  name: '收款流水',
  fields: [
    ['日期', 'date', (row) => row.paid_on],
    ['客户', 'text', (row) => row.customer],
    ['账户', 'text', (row) => row.account],
    ['金额', 'money', (row) => Number(row.amount)],
    ['类别', 'text', (row) => row.label],
    ['订单', 'text', ordersOf],
    ['备注', 'text', (row) => row.notes],
    ['登记人', 'text', (row) => displayName(row.user)],
  ],
  totals: (rows) => {
    const accounts = [...new Set(rows.map(({ account }) => account))];
    const subtotals = accounts.map((name) => [
      null,
      '小计',
      name || NO_ACCOUNT,
      totalOf(rows.filter(({ account }) => account === name)),
    ]);
    return [...(accounts.length > 1 ? subtotals : []), [null, '合计', '', totalOf(rows)]];
  },
};

function Totals() {
  const totals = (useListContext().meta as Pick<ReceiptReport, 'totals'> | undefined)?.totals;
  if (!totals) return null;
  const { amount, received, refunded, accounts } = totals;
  const byAccount = accounts.map(({ account, count, amount }): [string, string] => [
    `${account || NO_ACCOUNT}（${count} 笔）`,
    amount,
  ]);
  const figures = {
    收款合计: received,
    ...(fenOf(refunded) > 0 && { 退款合计: refunded, 净收: amount }),
    ...(accounts.length > 1 && Object.fromEntries(byAccount)),
  };
  return <ReportTotals figures={figures} />;
}

function AccountChoice() {
  const { account } = useListFilter().given;
  const known = useVerbQuery('getBankAccounts', undefined).data?.accounts ?? [];
  const names = account ? [...known, account] : known;
  const choices = Object.fromEntries(names.map((name) => [name, name]));
  return names.length > 0 && <ChoiceFilter source="account" label="账户" choices={choices} />;
}

export default function ReceiptsPage() {
  return (
    <ReportFrame
      name="收款流水"
      subtitle="一笔到账一行，按到账日期排列，可以对着银行流水逐笔核对。不含已红冲的款项。单位：元。"
      resource="reports/receipts"
      sheet={SHEET}
    >
      <ReportFilters>
        <PeriodFilter />
        <AccountChoice />
      </ReportFilters>
      <Totals />
      <ReportTable label="收款流水" empty="这段时间没有符合条件的收款">
        <ReceiptCols namesCustomer />
      </ReportTable>
    </ReportFrame>
  );
}
