import type {
  CorrectionInput,
  Customer,
  CustomerActionResult,
  CustomerEvent,
  CustomerLookup,
  MergeCustomerInput,
  OwedLine,
} from '@contract';
import { commandsUnder, read, readAll } from '@/shared/api/verbs';
import type { ById } from '@/shared/api/verbs';

const customerCommand = commandsUnder<CustomerActionResult>('customers');

export const customerVerbs = {
  lookUpCustomer: read<CustomerLookup, { name: string }>('customers/lookup/'),
  getCurrentCustomer: read<Customer, ById>('customers/:id/current/'),
  getCustomerOwed: readAll<OwedLine, ById>('customers/:id/owed/'),
  getCustomerEvents: readAll<CustomerEvent, ById>('customers/:id/events/'),

  holdCustomer: customerCommand<CorrectionInput>('post', 'hold'),
  releaseCustomer: customerCommand<CorrectionInput>('post', 'release'),
  mergeCustomer: customerCommand<MergeCustomerInput>('post', 'merge'),
};
