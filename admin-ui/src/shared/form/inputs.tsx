import { RadioButtonGroupInput, TextInput } from 'react-admin';
import type { RadioButtonGroupInputProps, TextInputProps } from 'react-admin';

/** react-admin's text input, without the blank line that it keeps for an error. */
export const LineInput = (props: TextInputProps) => (
  <TextInput helperText={false} autoComplete="off" {...props} />
);

export const NotesInput = (props: TextInputProps) => (
  <LineInput multiline minRows={2} maxRows={8} {...props} />
);

/** Labelled like a `ChecklistInput`. */
export const RadioInput = (props: RadioButtonGroupInputProps) => (
  <RadioButtonGroupInput
    margin="none"
    helperText={false}
    translateChoice={false}
    {...props}
    sx={{
      '& .RaRadioButtonGroupInput-label': { transform: 'none', fontSize: 13 },
      '& .MuiFormHelperText-root': { display: 'none' },
    }}
  />
);
