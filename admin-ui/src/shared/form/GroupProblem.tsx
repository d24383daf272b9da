import { FormHelperText } from '@mui/material';
import type { FieldError } from 'react-hook-form';

/** Shows the error of an input that is made of several fields. */
export const GroupProblem = ({ error }: { error: FieldError | undefined }) =>
  error && (
    <FormHelperText error role="alert">
      {error.message}
    </FormHelperText>
  );
