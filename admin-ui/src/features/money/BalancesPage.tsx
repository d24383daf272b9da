import { Box, Button, Stack } from '@mui/material';
import { useListContext } from 'react-admin';
import { Link } from 'react-router-dom';
import { fenOf, groupedYuan, sumBy } from '@contract';
import type { Balances, CustomerBalance } from '@contract';
import { CustomerLink } from '@/domain/customers/CustomerLink';
import { PATHS } from '@/domain/pages/paths';
import type { ReportSheet } from '@/domain/reports/report-sheet';
import { ReportFrame } from '@/domain/reports/ReportFrame';
import { ReportTable } from '@/domain/reports/ReportTable';
import { ActionsCol, Col } from '@/shared/list/Col';
import { FilterBar } from '@/shared/list/filters';
import { SearchFilter } from '@/shared/list/SearchFilter';
import { useListFilter } from '@/shared/list/useListFilter';
import { formatDay } from '@/shared/text/dates';
import { Badge } from '@/shared/ui/badges';
import { MoneyFigures } from './MoneyFigures';

const FIGURES = Object.entries({ 未收: 'balance', 合同金额: 'ordered', 已收: 'paid' } as const);

const SHEET: ReportSheet<CustomerBalance> = {
  name: '应收款',
  ofToday: true,
  fields: [
    ['客户', 'text', (row) => row.name],
    ['未收', 'money', (row) => Number(row.balance)],
    ['合同金额', 'money', (row) => Number(row.ordered)],
    ['已收', 'money', (row) => Number(row.paid)],
    ['最近收款日期', 'date', (row) => row.last_payment?.paid_on],
    ['最近收款金额', 'money', (row) => row.last_payment && Number(row.last_payment.amount)],
    ['发货', 'text', (row) => (row.held ? '已暂停' : '')],
  ],
  totals: (rows) => [
    ['合计', ...FIGURES.map(([, field]) => sumBy(rows, (row) => fenOf(row[field])) / 100)],
  ],
};

function Totals() {
  const totals = (useListContext().meta as Pick<Balances, 'totals'> | undefined)?.totals;
  if (!totals) return null;
  const figures = Object.fromEntries(
    FIGURES.map(([label, field]) => [`${label}合计`, totals[field]]),
  );
  return (
    <Box sx={{ px: 2, py: 1.5, borderBottom: 1, borderColor: 'divider' }}>
      <MoneyFigures figures={figures} />
    </Box>
  );
}

const nameOf = ({ customer_id, name, held }: CustomerBalance) => (
  <Stack direction="row" sx={{ alignItems: 'center', flexWrap: 'wrap', columnGap: 1 }}>
    <CustomerLink id={customer_id} name={name} />
    {held && <Badge label="暂停发货" tone="danger" />}
  </Stack>
);

const lastPaymentOf = ({ last_payment: last }: CustomerBalance) =>
  last ? `${groupedYuan(last.amount)}（${formatDay(last.paid_on)}）` : '-';

const statementOf = ({ customer_id }: CustomerBalance) => (
  <Button size="small" component={Link} to={PATHS.statement(customer_id ?? 'none')}>
    对账单
  </Button>
);

const NoBalances = () =>
  useListFilter().isFiltered ? '没有找到符合条件的客户' : '没有登记过合同金额或收款的客户';

export default function BalancesPage() {
  return (
    <ReportFrame
      name="应收款"
      subtitle="未收 = 合同金额 − 已收，未收多的客户在前；负数是多收的款。单位：元。"
      resource="reports/balances"
      sheet={SHEET}
    >
      <FilterBar>
        <SearchFilter label="搜索客户" />
      </FilterBar>
      <Totals />
      <ReportTable label="应收款" empty={<NoBalances />}>
        <Col label="客户" card="title" wrapAt={160} render={nameOf} />
        {FIGURES.map(([label, field]) => (
          <Col<CustomerBalance>
            key={field}
            label={label}
            align="right"
            render={(row) => groupedYuan(row[field])}
          />
        ))}
        <Col label="最近收款" align="right" render={lastPaymentOf} />
        <ActionsCol render={statementOf} />
      </ReportTable>
    </ReportFrame>
  );
}
