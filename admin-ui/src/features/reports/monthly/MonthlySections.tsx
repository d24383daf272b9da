import { Box, Stack, Typography } from '@mui/material';
import { STAGE_LABELS } from '@contract';
import type { MonthlyReport } from '@contract';
import { MonthsChart, StagesChart } from './charts';
import { DEFINITIONS } from './definitions';
import { FigureSection, FigureTable } from './FigureSection';
import { Headlines } from './Headlines';
import { LateOrders } from './LateOrders';
import {
  FLOWS,
  customerFigures,
  moneyFigures,
  stageFigures,
  summaryFigures,
  trendFigures,
} from './monthly-tables';

type Props = { report: MonthlyReport };

const FLOW_DEFINITIONS = FLOWS.map(({ key }) => DEFINITIONS[key]);

const pair = {
  display: 'grid',
  gap: 2,
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'repeat(auto-fit, minmax(400px, 1fr))' },
};

const inTenThousands = (yuan = '0') => Math.round(Number(yuan) / 100) / 100;

function Trends({ report }: Props) {
  const { month, months } = report;
  const names = months.map((one) => one.month);
  const contracts = months.map(({ money }) => inTenThousands(money?.ordered));
  const payments = months.map(({ money }) => inTenThousands(money?.paid));
  const hasMoney = months.some(({ money }) => Number(money?.ordered) || Number(money?.paid));
  return (
    <Box sx={pair}>
      <FigureSection
        title="近十二个月（樘）"
        when={month}
        definitions={FLOW_DEFINITIONS}
        figures={trendFigures(report)}
      >
        <MonthsChart
          label="每月的接单、入库和出库"
          months={names}
          series={FLOWS.map(({ key, label, tone }) => ({
            label,
            tone,
            data: months.map((one) => one[key]),
          }))}
        />
      </FigureSection>
      {hasMoney && (
        <FigureSection
          title="合同金额与收款"
          when={month}
          definitions={[DEFINITIONS.money]}
          figures={moneyFigures(report)}
        >
          <MonthsChart
            label="每月的合同金额和收款"
            months={names}
            series={[
              { label: '合同金额（万元）', tone: 'active', data: contracts },
              { label: '收款（万元）', tone: 'success', data: payments },
            ]}
          />
        </FigureSection>
      )}
    </Box>
  );
}

function Stages({ report }: Props) {
  const [slowest] = report.stages
    .filter(({ orders }) => orders > 0)
    .sort((a, b) => Number(b.median_days) - Number(a.median_days));
  return (
    <FigureSection
      title="各环节用时"
      when={report.month}
      definitions={[DEFINITIONS.stages]}
      figures={stageFigures(report)}
    >
      <Typography>
        {slowest
          ? `最慢的是${STAGE_LABELS[slowest.stage]}，中位数 ${slowest.median_days ?? 0} 天。`
          : '这个月没有订单走完任何环节。'}
      </Typography>
      {slowest && <StagesChart stages={report.stages} slowest={slowest.stage} />}
    </FigureSection>
  );
}

export function MonthlySections({ report }: Props) {
  const { month, today, late_orders, held_late_orders } = report;
  const customers = customerFigures(report);
  return (
    <Stack spacing={2} sx={{ '& section': { breakInside: 'avoid' } }}>
      <FigureSection
        title="当月概况"
        when={month}
        definitions={[...FLOW_DEFINITIONS, DEFINITIONS.punctuality]}
        figures={summaryFigures(report)}
      >
        <Headlines report={report} />
      </FigureSection>
      <Trends report={report} />
      <Box sx={pair}>
        <Stages report={report} />
        <FigureSection
          title="主要客户"
          when={month}
          definitions={[DEFINITIONS.customers]}
          figures={customers}
          isTable
        >
          {customers.rows.length > 0 ? (
            <FigureTable label="主要客户" figures={customers} />
          ) : (
            <Typography>这个月没有客户下单或发货。</Typography>
          )}
        </FigureSection>
      </Box>
      <LateOrders title="截至今天的逾期订单" orders={late_orders} today={today} />
      {held_late_orders.length > 0 && (
        <LateOrders title="暂停中的逾期订单" orders={held_late_orders} today={today} />
      )}
    </Stack>
  );
}
