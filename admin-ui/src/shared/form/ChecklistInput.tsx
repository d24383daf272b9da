import { CheckboxGroupInput } from 'react-admin';
import type { CheckboxGroupInputProps } from 'react-admin';

interface Props extends CheckboxGroupInputProps {
  /** The narrowest that a column of boxes may be. */
  columnWidth: number;
  maxHeight?: number;
}

/** react-admin's group of checkboxes, as a framed grid. */
export const ChecklistInput = ({ columnWidth, maxHeight, ...input }: Props) => (
  <CheckboxGroupInput
    margin="none"
    translateChoice={false}
    options={{ size: 'small' }}
    {...input}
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
