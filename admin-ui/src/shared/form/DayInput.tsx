import { TextField } from '@mui/material';
import type { SyntheticEvent } from 'react';
import { useController } from 'react-hook-form';

/**
 * The browser reports a half-typed date as empty. The form holds this value instead, so that the
 * date is refused and not silently dropped.
 */
const INCOMPLETE = 'incomplete';

/** A day on the calendar, as `2026-03-01` or empty. A phone shows its own picker. */
export function DayInput({ source, label }: { source: string; label: string }) {
  const {
    field: { value, onChange, ref },
    fieldState: { error },
  } = useController<Record<string, string>>({ name: source });

  const read = ({ currentTarget: input }: SyntheticEvent<HTMLInputElement>) =>
    onChange(input.validity.badInput ? INCOMPLETE : input.value);

  return (
    <TextField
      type="date"
      name={source}
      label={label}
      inputRef={ref}
      value={value === INCOMPLETE ? '' : value}
      error={Boolean(error)}
      helperText={error?.message}
      slotProps={{
        inputLabel: { shrink: true },
        // Typing part of a date fires no change event, so key events are watched too.
        htmlInput: { max: '2999-12-31', onChange: read, onKeyUp: read },
      }}
    />
  );
}
