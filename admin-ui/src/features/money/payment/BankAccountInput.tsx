import { Autocomplete, TextField } from '@mui/material';
import { useController } from 'react-hook-form';
import { useVerbQuery } from '@/shared/api/useVerbQuery';

/** Free text, with the accounts that were used before as suggestions. None is chosen unasked. */
export function BankAccountInput({ label }: { label: string }) {
  const { field, fieldState } = useController<{ account: string }>({ name: 'account' });
  const { value, onChange, ref } = field;
  const accounts = useVerbQuery('getBankAccounts', undefined).data?.accounts ?? [];
  return (
    <Autocomplete
      freeSolo
      disableClearable
      openOnFocus
      options={accounts}
      inputValue={value}
      onInputChange={(_, text) => onChange(text)}
      renderInput={(input) => (
        <TextField
          {...input}
          inputRef={ref}
          label={label}
          placeholder="例如：工行 6688、微信、现金"
          error={fieldState.invalid}
          helperText={fieldState.error?.message}
        />
      )}
    />
  );
}
