import { TextField } from '@mui/material';
import { useState } from 'react';
import { calendarDay } from '@contract';
import { LABEL_ABOVE } from './filters';
import type { InputProps } from './filters';

/** A year that is still being typed reads 0002, 0020, 0202: only a whole day is passed on. */
export function DayFilter(props: InputProps & { problem?: string }) {
  const { label, value = '', onChange, problem } = props;
  const [draft, setDraft] = useState<string>();
  return (
    <TextField
      type="date"
      label={label}
      value={draft ?? value}
      error={Boolean(problem)}
      helperText={problem}
      onChange={({ target: { value: day } }) => {
        setDraft(day);
        if (!day || calendarDay(label).safeParse(day).success) onChange(day);
      }}
      onBlur={() => setDraft(undefined)}
      slotProps={{ ...LABEL_ABOVE, htmlInput: { max: '2999-12-31' } }}
    />
  );
}
