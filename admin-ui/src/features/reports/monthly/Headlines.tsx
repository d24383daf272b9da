import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { FLOW_LABELS, UNIT } from '@contract';
import type { FlowName, MonthlyReport } from '@contract';
import { COLORS } from '@/shared/theme/palette';
import { countingOf, flowCell, FLOWS, shareOf, typesOf } from './monthly-tables';
import { OpeningFigure } from './OpeningFigure';
import type { Counting } from './OpeningFigure';

type Props = { report: MonthlyReport };

/** A month that is not over would always look like a fall, so it is given as progress. */
function comparison(now: number, before: number, isOver: boolean): string {
  if (before <= 0) return '';
  const percent = Math.round((now / before) * 100);
  if (!isOver) return `（已达 ${percent}%）`;
  if (now === before) return '（持平）';
  return `（${now > before ? '+' : '−'}${Math.abs(percent - 100)}%）`;
}

const Headline = ({ label, children }: { label: string; children: ReactNode }) => (
  <Stack
    role="group"
    aria-label={label}
    sx={{ gap: 0.75, p: 1.5, minWidth: 0, borderRadius: 1, bgcolor: COLORS.subtle }}
  >
    <Typography variant="body2" color="textSecondary">
      {label}
    </Typography>
    {children}
  </Stack>
);

interface LineProps {
  name: string;
  counting: Counting;
  text: string | number;
  note?: string;
  isMinor?: boolean;
}

const Line = ({ name, note, isMinor, ...figure }: LineProps) => (
  <div>
    <Stack direction="row" sx={{ alignItems: 'baseline', justifyContent: 'space-between', gap: 1 }}>
      {name}
      <Box sx={isMinor ? {} : { fontSize: 22, fontWeight: 600, lineHeight: 1.3 }}>
        <OpeningFigure {...figure} />
      </Box>
    </Stack>
    {note && (
      <Typography variant="caption" component="div" color="textSecondary">
        {note}
      </Typography>
    )}
  </div>
);

function FlowHeadline({ report, flow, beside }: Props & { flow: FlowName; beside?: FlowName }) {
  const [before, now] = report.months.slice(-2);
  if (!before || !now) return null;
  const isOver = !report.today.startsWith(report.month);
  const lines = typesOf(report).flatMap((type): LineProps | [] => {
    const { value, counting } = flowCell(now, flow, type);
    const last = flowCell(before, flow, type).value;
    if (value === 0 && last === 0) return [];
    const note = `上月 ${last}${comparison(value, last, isOver)}`;
    return { name: type.label, counting, text: value, note };
  });
  const besides = typesOf(report).flatMap((type): LineProps | [] => {
    const cell = beside && flowCell(now, beside, type);
    if (!cell?.value) return [];
    return {
      name: `另有${cell.counting.title}`,
      counting: cell.counting,
      text: cell.value,
      isMinor: true,
    };
  });
  return (
    <Headline label={`${FLOW_LABELS[flow]}（${UNIT}）`}>
      {lines.length === 0 && `没有${FLOW_LABELS[flow]}`}
      {[...lines, ...besides].map((line) => (
        <Line key={line.name} {...line} />
      ))}
    </Headline>
  );
}

const percentText = (share: number | null) => (share === null ? '-' : `${share}%`);

export function Headlines({ report }: Props) {
  const { month, punctuality, punctuality_before } = report;
  const due = countingOf('到期订单', month, 'due');
  return (
    <Box
      sx={{ display: 'grid', gap: 1, gridTemplateColumns: { xs: '1fr 1fr', sm: 'repeat(4, 1fr)' } }}
    >
      {FLOWS.map(({ key, beside }) => (
        <FlowHeadline key={key} report={report} flow={key} beside={beside} />
      ))}
      <Headline label="按期交付率">
        <Line
          name="当月"
          counting={due}
          text={percentText(shareOf(punctuality))}
          note={`上月 ${percentText(shareOf(punctuality_before))}`}
        />
        <Line name="到期订单" counting={due} text={punctuality.due} isMinor />
        <Line
          name="按期发完"
          counting={countingOf('按期发完', month, 'on_time')}
          text={punctuality.on_time}
          isMinor
        />
      </Headline>
    </Box>
  );
}
