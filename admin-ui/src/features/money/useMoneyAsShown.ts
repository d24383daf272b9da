import { useQuery } from '@tanstack/react-query';
import { useId } from 'react';
import type { CustomerMoney } from '@contract';
import { useVerb } from '@/shared/api/verbs';

export interface Payer {
  id: number;
  name: string;
}

/** A new receipt is compared with this many earlier ones, to find one that is entered twice. */
const RECENT_RECEIPTS = 100;

/**
 * Reads a customer's money for a dialog. It is never cached and never polled, so that a proposal
 * does not change under the user's hand.
 */
export function useMoneyAsShown(id: number | undefined) {
  const getMoney = useVerb('getCustomerMoney');
  const getReceipts = useVerb('getCustomerReceipts');
  return useQuery({
    queryKey: ['moneyAsShown', id, useId()],
    // The figures are read first, so that every receipt which they count is among those read.
    queryFn: async ({ signal }) => ({
      money: await getMoney({ id: id ?? 0 }, { signal }),
      receipts: await getReceipts({ id: id ?? 0, page_size: RECENT_RECEIPTS }, { signal }),
    }),
    enabled: id !== undefined,
    gcTime: 0,
  });
}

/** With these, the server refuses a write that was decided on figures which have since changed. */
export const expecting = ({ balance, credit }: Pick<CustomerMoney, 'balance' | 'credit'>) => ({
  expected_balance: balance,
  expected_credit: credit,
});
