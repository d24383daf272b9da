// The chart library calls this, which the oldest browsers lack.
import 'core-js/modules/web.structured-clone';
import { Box, useMediaQuery } from '@mui/material';
import { BarChart } from '@mui/x-charts/BarChart';
import type { ReactNode } from 'react';
import { PHASE_LABELS } from '@contract';
import type { MonthlyReport, Tone } from '@contract';
import { useOpenDialog } from '@/shared/dialogs/DialogHost';
import { TONE_COLORS } from '@/shared/theme/palette';
import { countingPhase } from './monthly-tables';
import { CountedOrdersDialog } from './OpeningFigure';
import type { Counting } from './OpeningFigure';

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
  /** The months to chart. The last one is the month of the report. */
  months: string[];
  /** The figures are counts, so the scale has no fractions. */
  isWhole?: boolean;
  series: { label: string; tone: Tone; bars: { value: number; counting: Counting }[] }[];
}

export function MonthsChart({ label, months, isWhole, series }: MonthsProps) {
  const open = useOpenDialog();
  // Paper gets the chart as narrow as it was on screen, which may have been a phone's.
  const monthsPerLabel = useMediaQuery('screen and (min-width: 600px)') ? 1 : 2;
  return (
    <Frame label={label}>
      <BarChart
        height={240}
        skipAnimation
        grid={{ horizontal: true }}
        margin={{ left: 0, right: 12, bottom: 0 }}
        xAxis={[
          {
            scaleType: 'band',
            data: months,
            height: 32,
            tickLabelInterval: (_, index) => (months.length - 1 - index) % monthsPerLabel === 0,
            valueFormatter: (month: string, { location }) =>
              location === 'tick' ? `${Number(month.slice(5))}月` : month,
          },
        ]}
        yAxis={[
          {
            width: 52,
            disableLine: true,
            disableTicks: true,
            tickMinStep: isWhole ? 1 : undefined,
          },
        ]}
        series={series.map(({ label, tone, bars }) => ({
          id: label,
          label,
          data: bars.map(({ value }) => value),
          color: TONE_COLORS[tone].solid,
        }))}
        onItemClick={(_, { seriesId, dataIndex }) => {
          const bar = series.find((one) => one.label === seriesId)?.bars[dataIndex];
          if (bar) open(<CountedOrdersDialog {...bar.counting} />);
        }}
      />
    </Frame>
  );
}

export function PhasesChart({
  month,
  stages,
  slowest,
}: Pick<MonthlyReport, 'month' | 'stages'> & { slowest: string }) {
  const open = useOpenDialog();
  const labels = stages.map(
    ({ stage, median_days }) =>
      `${PHASE_LABELS[stage]} ${median_days === null ? '无记录' : `${median_days} 天`}`,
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
        onAxisClick={(_, place) => {
          const stage = place && stages[place.dataIndex]?.stage;
          if (stage) open(<CountedOrdersDialog {...countingPhase(month, stage)} />);
        }}
      />
    </Frame>
  );
}
