import { Box, TextField } from '@mui/material';
import type { ReactNode } from 'react';
import { useListFilter } from './useListFilter';

export const LABEL_ABOVE = { inputLabel: { shrink: true } };

/** A `SearchFilter`, and beside it any other filters. */
export const FilterBar = ({ children }: { children: ReactNode }) => (
  <Box
    role="search"
    sx={{
      display: 'flex',
      flexWrap: 'wrap',
      gap: '12px 8px',
      p: 1.5,
      borderBottom: 1,
      borderColor: 'divider',
      '& > *': { flex: { xs: '1 1 96px', sm: '0 1 160px' } },
      '& > :first-of-type': { flex: { xs: '9 1 180px', sm: '0 1 320px' } },
      // On a phone, the search box shares its row with one filter, but not with two.
      '& > :first-of-type:nth-last-of-type(n + 3)': { minWidth: { xs: '100%', sm: 0 } },
    }}
  >
    {children}
  </Box>
);

export interface InputProps {
  label: string;
  value?: string;
  onChange: (value: string) => void;
}

interface ChoiceProps extends InputProps {
  /** Labels by value. */
  choices?: Record<string, string>;
  /** The label of the choice that lifts the filter. */
  any?: string;
  /** Further choices, under headings. */
  groups?: Record<string, Record<string, string>>;
}

const optionsOf = (choices: Record<string, string> = {}) =>
  Object.entries(choices).map(([choice, text]) => (
    <option key={choice} value={choice}>
      {text}
    </option>
  ));

/** The browser's own menu, which a phone shows as its picker. */
export const Choice = ({ label, value = '', onChange, choices, groups = {}, any }: ChoiceProps) => (
  <TextField
    select
    label={label}
    value={value}
    onChange={(event) => onChange(event.target.value)}
    slotProps={{ ...LABEL_ABOVE, select: { native: true } }}
  >
    {any && <option value="">{any}</option>}
    {optionsOf(choices)}
    {Object.entries(groups).map(([heading, grouped]) => (
      <optgroup key={heading} label={heading}>
        {optionsOf(grouped)}
      </optgroup>
    ))}
  </TextField>
);

interface ChoiceFilterProps extends Pick<ChoiceProps, 'label' | 'choices' | 'any'> {
  source: string;
  /** For a filter that is not text. */
  parse?: (choice: string) => unknown;
}

export function ChoiceFilter({ source, parse = String, any = '全部', ...look }: ChoiceFilterProps) {
  const { given, change } = useListFilter();
  const choose = (choice: string) => change({ [source]: choice && parse(choice) });
  return <Choice {...look} any={any} value={String(given[source] ?? '')} onChange={choose} />;
}
