import { TextInput } from 'react-admin';
import type { TextInputProps } from 'react-admin';

/** react-admin's text input, without the blank line that it keeps for an error. */
export const LineInput = (props: TextInputProps) => (
  <TextInput helperText={false} autoComplete="off" {...props} />
);

export const NotesInput = (props: TextInputProps) => (
  <LineInput multiline minRows={2} maxRows={8} {...props} />
);
