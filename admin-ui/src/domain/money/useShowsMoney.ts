import { can } from '@contract';
import { useCurrentUser } from '@/shared/api/currentUser';
import { useVerbQuery } from '@/shared/api/useVerbQuery';

/** Whether this user may see money, and the factory has entered any. */
export function useShowsMoney(): boolean {
  const enabled = can(useCurrentUser(), 'money.view');
  const { data, isError } = useVerbQuery('getMoneyInUse', undefined, { enabled });
  // An approver must not take a failed read for a customer who owes nothing.
  return enabled && (data?.in_use ?? isError);
}
