import { Button, Stack, Typography } from '@mui/material';
import { useListContext } from 'react-admin';
import { Link } from 'react-router-dom';
import { fenOf, groupedYuan, sumBy } from '@contract';
import type { Balances, CustomerBalance } from '@contract';
import { CustomerLink } from '@/domain/customers/CustomerLink';
import { PATHS } from '@/domain/pages/paths';
import { SelectCol } from '@/domain/queues/selection';
import type { Field, ReportSheet } from '@/domain/reports/report-sheet';
import { ReportFrame } from '@/domain/reports/ReportFrame';
import { ReportTable } from '@/domain/reports/ReportTable';
import { ActionsCol, Col } from '@/shared/list/Col';
import { ChoiceFilter, FilterBar } from '@/shared/list/filters';
import { SearchFilter } from '@/shared/list/SearchFilter';
import { useListFilter } from '@/shared/list/useListFilter';
import { factoryDay, formatDay } from '@/shared/text/dates';
import { monthBefore } from '@/shared/text/periods';
import { Badge } from '@/shared/ui/badges';
import { useIsPhone } from '@/shared/ui/useIsPhone';
import { PaymentButton } from './moneyButtons';
import { ReportTotals } from './ReportTotals';
import { SelectAllButton, StatementsBar } from './statement/MonthEnd';

const BalanceCol = Col<CustomerBalance>;

const creditOf = ({ credit }: CustomerBalance) => Math.max(0, fenOf(credit));

/** The export's figures in fen. Each has a total. */
const FIGURES = Object.entries<(row: CustomerBalance) => number>({
  已到期: (row) => fenOf(row.due),
  未收: (row) => fenOf(row.balance),
  期初欠款: (row) => fenOf(row.opening),
  合同金额: (row) => fenOf(row.ordered),
  已收: (row) => fenOf(row.paid),
  其中未分配: creditOf,
});

const SHEET: ReportSheet<CustomerBalance> = {
  name: '应收款',
  ofToday: true,
  fields: [
    ['客户', 'text', (row) => row.name],
    ...FIGURES.map(([label, fen]): Field<CustomerBalance> => [
      label,
      'money',
      (row) => fen(row) / 100,
    ]),
    ['最早到期日期', 'date', (row) => row.due_since],
    ['最近收款日期', 'date', (row) => row.last_payment?.paid_on],
    ['最近收款金额', 'money', (row) => row.last_payment && Number(row.last_payment.amount)],
    ['发货', 'text', (row) => (row.held ? '已暂停' : '')],
  ],
  totals: (rows) => [['合计', ...FIGURES.map(([, fen]) => sumBy(rows, fen) / 100)]],
};

function Totals() {
  const totals = (useListContext().meta as Pick<Balances, 'totals'> | undefined)?.totals;
  const isPhone = useIsPhone();
  if (!totals) return null;
  const sources = {
    ...(fenOf(totals.opening) !== 0 && { 期初欠款合计: totals.opening }),
    合同金额合计: totals.ordered,
    已收合计: totals.paid,
  };
  return (
    <ReportTotals
      figures={{ 已到期合计: totals.due, 未收合计: totals.balance, ...(!isPhone && sources) }}
    />
  );
}

const nameOf = ({ customer_id, name, held }: CustomerBalance) => (
  <Stack direction="row" sx={{ alignItems: 'center', flexWrap: 'wrap', columnGap: 1 }}>
    <CustomerLink id={customer_id} name={name} />
    {held && <Badge label="暂停发货" tone="danger" />}
  </Stack>
);

/** A remark stands under its figure in the table, and beside it on a phone's card. */
const Figure = ({ yuan, remark }: { yuan: string; remark?: string | false | null }) => (
  <>
    {groupedYuan(yuan)}{' '}
    {remark && (
      <Typography variant="caption" color="textSecondary" sx={{ display: { sm: 'block' } }}>
        {remark}
      </Typography>
    )}
  </>
);

const dueOf = ({ due, due_since }: CustomerBalance) =>
  fenOf(due) > 0 ? (
    <strong>
      <Figure yuan={due} remark={due_since && `${formatDay(due_since)} 起`} />
    </strong>
  ) : (
    '-'
  );

const balanceOf = (row: CustomerBalance) => (
  <Figure yuan={row.balance} remark={creditOf(row) > 0 && `预收款 ${groupedYuan(row.credit)}`} />
);

const orderedOf = ({ ordered, opening }: CustomerBalance) => (
  <Figure yuan={ordered} remark={fenOf(opening) !== 0 && `另有期初 ${groupedYuan(opening)}`} />
);

const lastPaymentOf = ({ last_payment: last }: CustomerBalance) =>
  last ? <Figure yuan={last.amount} remark={formatDay(last.paid_on)} /> : '-';

const actionsOf = ({ customer_id: id, name }: CustomerBalance) => (
  <>
    <Button size="small" component={Link} to={PATHS.statement(id ?? 'none')}>
      对账单
    </Button>
    {id !== null && <PaymentButton customer={{ id, name }} />}
  </>
);

const NoBalances = () =>
  useListFilter().isFiltered ? '没有找到符合条件的客户' : '没有登记过合同金额或收款的客户';

export default function BalancesPage() {
  return (
    <ReportFrame
      name="应收款"
      subtitle="到期未收多的客户在前。没有付款条件的订单，全部发完时到期。负数是多收的款。单位：元。"
      resource="reports/balances"
      sheet={SHEET}
      actions={<SelectAllButton />}
      footer={<StatementsBar />}
    >
      <FilterBar>
        <SearchFilter label="搜索客户" />
        <ChoiceFilter
          source="active_since"
          label="范围"
          choices={{ [monthBefore(factoryDay()).from]: '有余额或近期往来' }}
        />
      </FilterBar>
      <Totals />
      <ReportTable label="应收款" empty={<NoBalances />}>
        <SelectCol />
        <BalanceCol label="客户" card="title" wrapAt={160} render={nameOf} />
        <BalanceCol label="已到期" align="right" render={dueOf} />
        <BalanceCol label="未收" align="right" render={balanceOf} />
        <BalanceCol label="合同金额" card="hidden" align="right" render={orderedOf} />
        <BalanceCol
          label="已收"
          card="hidden"
          align="right"
          render={(row) => groupedYuan(row.paid)}
        />
        <BalanceCol label="最近收款" align="right" render={lastPaymentOf} />
        <ActionsCol render={actionsOf} />
      </ReportTable>
    </ReportFrame>
  );
}
