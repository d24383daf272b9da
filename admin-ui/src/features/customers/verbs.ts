import type {
  CorrectionInput,
  CustomerActionResult,
  CustomerEvent,
  CustomerLookup,
  MergeCustomerInput,
  OwedLine,
} from '@contract';
import { getAllPages } from '@/shared/api/api';
import type { CallOptions } from '@/shared/api/api';
import { commandsUnder, read } from '@/shared/api/verbs';
import type { ById } from '@/shared/api/verbs';

const customerCommand = commandsUnder<CustomerActionResult>('customers');

export const customerVerbs = {
  lookUpCustomer: read<CustomerLookup, { name: string }>('customers/lookup/'),
  getCustomerOwed: ({ id }: ById, options?: CallOptions) =>
    getAllPages<OwedLine>(`customers/${id}/owed/`, options),
  getCustomerEvents: ({ id }: ById, options?: CallOptions) =>
    getAllPages<CustomerEvent>(`customers/${id}/events/`, options),

  holdCustomer: customerCommand<CorrectionInput>('post', 'hold'),
  releaseCustomer: customerCommand<CorrectionInput>('post', 'release'),
  mergeCustomer: customerCommand<MergeCustomerInput>('post', 'merge'),
};
