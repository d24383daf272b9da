import { useEffect, useEffectEvent } from 'react';
import { useListFilter } from '@/shared/list/useListFilter';
import { CustomerChoice } from './CustomerChoice';
import { useCustomer } from './useCustomer';

/**
 * Sets the list's filter `customer_id`. If that customer was merged, the filter moves to the one
 * that remains.
 */
export function CustomerFilter() {
  const { given, change } = useListFilter();
  const id = Number(given.customer_id) || undefined;
  const customer = useCustomer(id);
  const successorId = customer?.id === id ? undefined : customer?.id;
  const moveOn = useEffectEvent(() => change({ customer_id: successorId }));
  useEffect(() => {
    if (successorId) moveOn();
  }, [successorId]);
  return (
    <CustomerChoice
      label="客户"
      value={(id && customer) || null}
      onChange={(chosen) => change({ customer_id: chosen?.id ?? '' })}
    />
  );
}
