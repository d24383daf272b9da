import { Alert, Autocomplete, Button, TextField } from '@mui/material';
import { useState } from 'react';
import { useController, useFormContext, useFormState, useWatch } from 'react-hook-form';
import { customerKey, describeHold, ORDER_FIELD_LABELS } from '@contract';
import type { Customer } from '@contract';
import { useCustomerLookup } from '@/domain/customers/useCustomerLookup';

const DETAILS = ['contact', 'delivery_address'] as const;

type Details = Record<(typeof DETAILS)[number], string | null>;

/**
 * `filled` has no input. It records which details were filled in automatically, and for which
 * customer.
 */
type Values = Details & { customer: string | null; filled?: Details & { id: number | null } };

/**
 * Choosing a customer fills the empty inputs, and replaces details that were filled in for another
 * customer.
 */
function useChooseCustomer() {
  const { getValues, setValue } = useFormContext<Values>();
  return ({ id, name, contact, delivery_address }: Customer) => {
    const { filled, ...values } = getValues();
    const details = { id, contact, delivery_address };
    const isAnother = filled?.id !== id;
    setValue('customer', name, { shouldDirty: true });
    for (const field of DETAILS) {
      if (!values[field] || (isAnother && values[field] === filled?.[field]))
        setValue(field, details[field], { shouldDirty: true });
    }
    if (isAnother) setValue('filled', details);
  };
}

/** The order form's customer: free text, with the known customers suggested. */
export function CustomerNameInput() {
  const { field, fieldState } = useController<Values, 'customer'>({ name: 'customer' });
  const { ref, onChange, onBlur } = field;
  const typed = field.value ?? '';
  const [wasFocused, setWasFocused] = useState(false);
  const { lookup } = useCustomerLookup(typed, wasFocused);
  const choose = useChooseCustomer();
  return (
    <Autocomplete<Customer, false, true, true>
      freeSolo
      disableClearable
      fullWidth
      value={typed}
      inputValue={typed}
      options={lookup?.suggestions ?? []}
      filterOptions={(options) => options}
      getOptionLabel={(option) => (typeof option === 'string' ? option : option.name)}
      onInputChange={(_, text, reason) => reason === 'input' && onChange(text)}
      onChange={(_, option) => typeof option !== 'string' && choose(option)}
      onFocus={() => setWasFocused(true)}
      onBlur={onBlur}
      renderInput={(input) => (
        <TextField
          {...input}
          name="customer"
          inputRef={ref}
          label={ORDER_FIELD_LABELS.customer}
          error={fieldState.invalid}
          helperText={fieldState.error?.message}
        />
      )}
    />
  );
}

/** Says, before the order is saved, which customer its text will lead to. */
export function CustomerHints() {
  const typed = useWatch<Values, 'customer'>({ name: 'customer' }) ?? '';
  const { dirtyFields } = useFormState<Values>({ name: 'customer' });
  const isNamed = customerKey(typed) !== '';
  const { lookup, isCurrent } = useCustomerLookup(typed, isNamed);
  const choose = useChooseCustomer();
  if (!isNamed || !lookup || !isCurrent) return null;

  const { match, similar } = lookup;
  if (match) {
    const isFormer = dirtyFields.customer && customerKey(match.name) !== customerKey(typed);
    const notes = [
      isFormer && `这是客户“${match.name}”的曾用名，订单会归入该客户。`,
      match.hold && describeHold(match.hold),
    ].filter(Boolean);
    return (
      notes.length > 0 && (
        <Alert severity={match.hold ? 'warning' : 'info'} role="status">
          {notes.join('')}
        </Alert>
      )
    );
  }
  return (
    <Alert severity={similar.length > 0 ? 'warning' : 'info'} role="status">
      新客户，保存后会加入客户列表。{similar.length > 0 && '已有名称相近的客户：'}
      {similar.map((customer) => (
        <Button key={customer.id} size="small" sx={{ my: -0.75 }} onClick={() => choose(customer)}>
          改用“{customer.name}”
        </Button>
      ))}
    </Alert>
  );
}
