import { TextField } from '@mui/material';
import { useState } from 'react';
import { calendarDay } from '@contract';

const LABEL_ABOVE = { inputLabel: { shrink: true } };

interface Props {
  label: string;
  value: string | number | undefined;
  onChange: (value: string) => void;
}

interface ChoiceProps extends Props {
  /** Labels by value. */
  choices: Record<string, string>;
  /** The label of the choice that lifts the filter. */
  any?: string;
}

/** The browser's own menu, which a phone shows as its picker. */
export const ChoiceFilter = ({ label, value = '', onChange, choices, any }: ChoiceProps) => (
  <TextField
    select
    label={label}
    value={value}
    onChange={(event) => onChange(event.target.value)}
    slotProps={{ ...LABEL_ABOVE, select: { native: true } }}
  >
    {any && <option value="">{any}</option>}
    {Object.entries(choices).map(([choice, text]) => (
      <option key={choice} value={choice}>
        {text}
      </option>
    ))}
  </TextField>
);

/** A year that is still being typed reads 0002, 0020, 0202: only a whole day is passed on. */
export function DayFilter({ label, value = '', onChange, problem }: Props & { problem?: string }) {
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
