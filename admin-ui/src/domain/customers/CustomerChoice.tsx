import { Autocomplete, TextField } from '@mui/material';
import { useState } from 'react';
import type { Customer } from '@contract';
import { useCustomerLookup } from './useCustomerLookup';

interface Props {
  label: string;
  value: Customer | null;
  onChange: (customer: Customer | null) => void;
  /**
   * This customer is left out of the choices. Until something is typed, customers with similar
   * names are offered.
   */
  other?: Customer;
  problem?: string;
}

/** Chooses one of the existing customers by part of a name. */
export function CustomerChoice({ label, value, onChange, other, problem }: Props) {
  const [typed, setTyped] = useState('');
  const { lookup } = useCustomerLookup(typed || (other?.name ?? ''));
  const found = [...(lookup?.suggestions ?? []), ...(lookup?.similar ?? [])];
  const byId = new Map(found.map((customer) => [customer.id, customer]));
  return (
    <Autocomplete
      value={value}
      options={[...byId.values()].filter(({ id }) => id !== other?.id)}
      filterOptions={(options) => options}
      getOptionLabel={(customer) => customer.name}
      isOptionEqualToValue={(one, another) => one.id === another.id}
      onInputChange={(_, text, reason) => setTyped(reason === 'input' ? text : '')}
      onChange={(_, customer) => onChange(customer)}
      noOptionsText={typed ? '没有这个客户' : '请输入客户名称'}
      clearText="清除"
      forcePopupIcon={false}
      renderInput={(field) => (
        <TextField {...field} label={label} error={Boolean(problem)} helperText={problem} />
      )}
    />
  );
}
