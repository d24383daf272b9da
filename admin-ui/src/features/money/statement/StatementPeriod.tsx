import { Box } from '@mui/material';
import { Choice } from '@/shared/list/filters';
import { PeriodPicker } from '@/shared/list/PeriodPicker';
import { factoryDay } from '@/shared/text/dates';
import { monthBefore, periodOf } from '@/shared/text/periods';
import type { Period } from '@/shared/text/periods';

const MONTHS_OFFERED = 24;

const barStyle = {
  display: 'flex',
  flexWrap: 'wrap',
  gap: '12px 8px',
  mb: 2,
  '& > .MuiTextField-root': { flex: { xs: '1 1 130px', sm: '0 0 148px' } },
};

/** This month so far, and the whole months before it. */
function recentMonths(): Period[] {
  let month = periodOf({}, factoryDay());
  const months = [month];
  while (months.length < MONTHS_OFFERED) months.push((month = monthBefore(month.from)));
  return months;
}

const nameOf = ({ from }: Period) => `${from.slice(0, 4)} 年 ${Number(from.slice(5, 7))} 月`;

interface Props {
  period: Period;
  onChange: (ends: Partial<Period>) => void;
}

export function StatementPeriod({ period, onChange }: Props) {
  const months = recentMonths();
  const chosen = months.find(({ from, to }) => from === period.from && to === period.to);
  return (
    <Box role="search" sx={barStyle}>
      <PeriodPicker period={period} onChange={onChange} />
      <Choice
        label="月份"
        any={chosen ? undefined : '自选期间'}
        value={chosen?.from}
        choices={Object.fromEntries(months.map((month) => [month.from, nameOf(month)]))}
        onChange={(from) => onChange(months.find((month) => month.from === from) ?? {})}
      />
    </Box>
  );
}
