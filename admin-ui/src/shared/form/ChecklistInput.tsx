import { useState } from 'react';
import { CheckboxGroupInput } from 'react-admin';
import type { CheckboxGroupInputProps } from 'react-admin';
import { useWatch } from 'react-hook-form';

interface Choice {
  id: number | string;
  name: string;
}

interface Props extends CheckboxGroupInputProps {
  source: string;
  /** Empty while they are being read. */
  choices: Choice[];
  /** The narrowest that a column of boxes may be. */
  columnWidth: number;
  maxHeight?: number;
}

/**
 * A choice that is deleted while the form is open stays as long as it is ticked, so that it can be
 * unticked.
 */
function useOfferedChoices(source: string, choices: Choice[]): Choice[] {
  const ticked = useWatch({ name: source }) as Choice['id'][] | null;
  const [seen, setSeen] = useState(choices);
  const unseen = choices.filter(({ id }) => !seen.some((choice) => choice.id === id));
  if (unseen.length > 0) setSeen([...seen, ...unseen]);
  if (choices.length === 0) return choices;
  const deleted = (ticked ?? [])
    .filter((id) => !choices.some((choice) => choice.id === id))
    .map((id) => ({
      id,
      name: `${seen.find((choice) => choice.id === id)?.name ?? ''}（已删除）`,
    }));
  return [...deleted, ...choices];
}

/** react-admin's group of checkboxes, as a framed grid. */
export const ChecklistInput = ({ columnWidth, maxHeight, choices, ...input }: Props) => (
  <CheckboxGroupInput
    margin="none"
    translateChoice={false}
    options={{ size: 'small' }}
    {...input}
    choices={useOfferedChoices(input.source, choices)}
    sx={{
      '& .RaCheckboxGroupInput-label': { transform: 'none', fontSize: 13, mb: 0.5 },
      '& .MuiFormGroup-root': {
        display: 'grid',
        gridTemplateColumns: `repeat(auto-fill, minmax(${columnWidth}px, 1fr))`,
        maxHeight,
        overflowY: 'auto',
        px: 1.5,
        py: 0.5,
        border: 1,
        borderColor: 'divider',
        borderRadius: 1,
      },
      '& .MuiFormControlLabel-root': { mr: 0 },
      '& .MuiCheckbox-root': { height: 34 },
    }}
  />
);
