import { ToggleButton, ToggleButtonGroup } from '@mui/material';
import { factoryDay } from '@/shared/text/dates';
import { periodShortcuts } from '@/shared/text/periods';
import type { Period } from '@/shared/text/periods';
import { DayFilter } from './DayFilter';

interface Props {
  period: Period;
  /** Receives only the end of the period that the user moved: `from`, `to` or both. */
  onChange: (ends: Partial<Period>) => void;
}

export function PeriodPicker({ period, onChange }: Props) {
  const shortcuts = Object.entries(periodShortcuts(factoryDay()));
  // In January this month is also this year, and only the first is lit.
  const lit = shortcuts.find(([, { from, to }]) => from === period.from && to === period.to)?.[0];
  return (
    <>
      <ToggleButtonGroup
        size="small"
        color="primary"
        aria-label="常用期间"
        sx={{
          width: { xs: '100%', sm: 'auto' },
          height: { xs: 44, sm: 37 },
          bgcolor: 'background.paper',
        }}
      >
        {shortcuts.map(([label, days]) => (
          <ToggleButton
            key={label}
            value={label}
            selected={label === lit}
            onClick={() => onChange(days)}
            sx={{ flex: '1 0 auto', px: 1.5 }}
          >
            {label}
          </ToggleButton>
        ))}
      </ToggleButtonGroup>
      <DayFilter label="开始日期" value={period.from} onChange={(from) => onChange({ from })} />
      <DayFilter label="结束日期" value={period.to} onChange={(to) => onChange({ to })} />
    </>
  );
}
