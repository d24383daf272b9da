// The chart library calls this, which the oldest browsers lack.
import 'core-js/modules/web.structured-clone';
import { Box } from '@mui/material';
import { BarChart } from '@mui/x-charts/BarChart';
import type { ReactNode } from 'react';
import { STAGE_LABELS } from '@contract';
import type { MonthlyReport, Tone } from '@contract';
import { TONE_COLORS } from '@/shared/theme/palette';

// Nothing else imports the chart library, so it loads only with the monthly report.

/** A chart keeps the width that it had on screen, so on paper it is scaled as a picture is. */
const onPaper = {
  '@media print': { '& svg': { maxWidth: '100%' } },
};

const Frame = ({ label, children }: { label: string; children: ReactNode }) => (
  <Box role="figure" aria-label={label} sx={onPaper}>
    {children}
  </Box>
);

interface MonthsProps {
  label: string;
  months: string[];
  series: { label: string; tone: Tone; data: number[] }[];
}

export const MonthsChart = ({ label, months, series }: MonthsProps) => (
  <Frame label={label}>
    <BarChart
      height={240}
      skipAnimation
      grid={{ horizontal: true }}
      margin={{ left: 0, right: 4, bottom: 0 }}
      xAxis={[
        {
          scaleType: 'band',
          data: months,
          height: 32,
          valueFormatter: (month: string, { location }) =>
            location === 'tick' ? `${Number(month.slice(5))}月` : month,
        },
      ]}
      yAxis={[{ width: 52, disableLine: true, disableTicks: true }]}
      series={series.map(({ tone, ...one }) => ({ ...one, color: TONE_COLORS[tone].solid }))}
    />
  </Frame>
);

export function StagesChart({
  stages,
  slowest,
}: Pick<MonthlyReport, 'stages'> & { slowest: string }) {
  const labels = stages.map(
    ({ stage, median_days }) =>
      `${STAGE_LABELS[stage]} ${median_days === null ? '无记录' : `${median_days} 天`}`,
  );
  const colors = stages.map(
    ({ stage }) => TONE_COLORS[stage === slowest ? 'danger' : 'neutral'].solid,
  );
  return (
    <Frame label="各环节的中位天数">
      <BarChart
        height={240}
        skipAnimation
        hideLegend
        layout="horizontal"
        xAxis={[{ position: 'none' }]}
        margin={{ left: 0, right: 12, top: 0, bottom: 0 }}
        yAxis={[
          {
            scaleType: 'band',
            data: labels,
            width: 136,
            disableTicks: true,
            colorMap: { type: 'ordinal', values: labels, colors },
          },
        ]}
        series={[{ label: '中位天数', data: stages.map(({ median_days }) => median_days) }]}
      />
    </Frame>
  );
}
