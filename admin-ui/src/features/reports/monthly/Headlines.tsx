import { Box, Typography } from '@mui/material';
import type { MonthlyReport } from '@contract';
import { COLORS } from '@/shared/theme/palette';
import { FLOWS, shareOf } from './monthly-tables';

/** A month that is not over would always look like a fall, so it is given as progress. */
function comparison(now: number, before: number, isOver: boolean): string {
  if (before === 0) return '';
  const percent = Math.round((now / before) * 100);
  if (!isOver) return `已达上月的 ${percent}%`;
  if (now === before) return '与上月持平';
  return `比上月${now > before ? '多' : '少'} ${Math.abs(percent - 100)}%`;
}

const Headline = ({ label, value, notes }: { label: string; value: string; notes: string[] }) => (
  <Box role="group" aria-label={label} sx={{ p: 1.5, borderRadius: 1, bgcolor: COLORS.subtle }}>
    <Typography variant="body2" color="textSecondary">
      {label}
    </Typography>
    <Typography sx={{ fontSize: { xs: 22, sm: 28 }, fontWeight: 600, lineHeight: 1.4 }}>
      {value}
    </Typography>
    {notes.filter(Boolean).map((note) => (
      <Typography key={note} variant="body2" color="textSecondary">
        {note}
      </Typography>
    ))}
  </Box>
);

const percentText = (share: number | null) => (share === null ? '-' : `${share}%`);

export function Headlines({ report }: { report: MonthlyReport }) {
  const { months, month, today, punctuality, punctuality_before } = report;
  const [before, now] = months.slice(-2);
  if (!before || !now) return null;
  return (
    <Box
      sx={{ display: 'grid', gap: 1, gridTemplateColumns: { xs: '1fr 1fr', sm: 'repeat(4, 1fr)' } }}
    >
      {FLOWS.map(({ key, label }) => (
        <Headline
          key={key}
          label={`${label}（樘）`}
          value={String(now[key])}
          notes={[
            `上月 ${before[key]}`,
            comparison(now[key], before[key], !today.startsWith(month)),
          ]}
        />
      ))}
      <Headline
        label="按期交付率"
        value={percentText(shareOf(punctuality))}
        notes={[
          `上月 ${percentText(shareOf(punctuality_before))}`,
          `到期 ${punctuality.due} 单，按期 ${punctuality.on_time} 单`,
        ]}
      />
    </Box>
  );
}
