import { InputAdornment, TextField } from '@mui/material';
import type { TextFieldProps } from '@mui/material';
import type { ReactNode } from 'react';
import { parseWholeNumber, UNIT } from '@contract';

/** A typed quantity for a running total, in which anything unreadable counts as nothing. */
export const countOf = (typed: string): number => parseWholeNumber(typed) || 0;

/** Lays out a quantity field for each product type. */
export const QUANTITY_GRID = {
  display: 'grid',
  gap: 2,
  gridTemplateColumns: 'repeat(auto-fit, minmax(130px, 1fr))',
};

type Props = Omit<TextFieldProps, 'onChange'> & {
  /** The accessible name, when there is no visible label. */
  ariaLabel?: string;
  action?: ReactNode;
  /** For a narrow field, in which a long label would run into the unit. */
  labelAbove?: boolean;
  onChange: (typed: string) => void;
};

/** Text with a numeric keypad: a number input drops full-width digits and turns with the wheel. */
export const QuantityField = ({ ariaLabel, action, labelAbove, onChange, ...field }: Props) => (
  <TextField
    autoComplete="off"
    {...field}
    onChange={(event) => onChange(event.target.value)}
    slotProps={{
      htmlInput: { inputMode: 'numeric', 'aria-label': ariaLabel },
      inputLabel: labelAbove ? { shrink: true } : {},
      input: {
        endAdornment: (
          <InputAdornment position="end">
            {UNIT}
            {action}
          </InputAdornment>
        ),
      },
    }}
  />
);
