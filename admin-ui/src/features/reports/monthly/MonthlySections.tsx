import { Box, Stack, Typography } from '@mui/material';
import { PHASE_LABELS } from '@contract';
import type { MonthlyReport } from '@contract';
import { PhasesChart } from './charts';
import { DEFINITIONS, FLOW_DEFINITIONS } from './definitions';
import { FigureSection } from './FigureSection';
import { Headlines } from './Headlines';
import { LateOrders } from './LateOrders';
import { phaseFigures, summaryFigures } from './monthly-tables';
import { TopCustomers } from './TopCustomers';
import { MoneyTrend, QuantityTrend } from './Trends';

type Props = { report: MonthlyReport };

const pair = {
  display: 'grid',
  gap: 2,
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'repeat(auto-fit, minmax(400px, 1fr))' },
};

function Phases({ report }: Props) {
  const [slowest] = report.stages
    .filter(({ orders }) => orders > 0)
    .sort((a, b) => Number(b.median_days) - Number(a.median_days));
  return (
    <FigureSection
      title="各环节用时"
      when={report.month}
      definitions={[DEFINITIONS.stages]}
      figures={phaseFigures(report)}
    >
      <Typography>
        {slowest
          ? `最慢的是${PHASE_LABELS[slowest.stage]}，中位数 ${slowest.median_days ?? 0} 天。`
          : '这个月没有订单走完任何环节。'}
      </Typography>
      {slowest && (
        <PhasesChart month={report.month} stages={report.stages} slowest={slowest.stage} />
      )}
    </FigureSection>
  );
}

export function MonthlySections({ report }: Props) {
  return (
    <Stack
      spacing={2}
      sx={{ '& section': { breakInside: 'avoid' }, '@media print': { display: 'block' } }}
    >
      <FigureSection
        title="当月概况"
        when={report.month}
        definitions={[...FLOW_DEFINITIONS, DEFINITIONS.punctuality]}
        figures={summaryFigures(report)}
      >
        <Headlines report={report} />
      </FigureSection>
      <Box sx={pair}>
        <QuantityTrend report={report} />
        <MoneyTrend report={report} />
      </Box>
      <Box sx={pair}>
        <Phases report={report} />
        <TopCustomers report={report} />
      </Box>
      <LateOrders report={report} />
    </Stack>
  );
}
