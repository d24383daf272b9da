import { useListFilter } from '@/shared/list/useListFilter';
import { CustomerChoice } from './CustomerChoice';
import { useCustomer } from './useCustomer';

/** The list's filter `customer_id`. */
export function CustomerFilter() {
  const { given, change } = useListFilter();
  const id = Number(given.customer_id) || undefined;
  const customer = useCustomer(id);
  return (
    <CustomerChoice
      label="客户"
      value={(id && customer) || null}
      onChange={(chosen) => change({ customer_id: chosen?.id ?? '' })}
    />
  );
}
