import { useGetOne } from 'react-admin';
import type { Customer } from '@contract';

/** The customer that a filter names, once it has been read. */
export const useCustomer = (id?: number) =>
  useGetOne<Customer>('customers', { id }, { enabled: Boolean(id) }).data;
