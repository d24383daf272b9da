import { useCurrentUser } from '@/shared/api/currentUser';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import { describePerson } from '@/shared/text/describe';

/** Everyone who has created an order, and the viewer, by id. */
export function useCreatorNames(): Record<string, string> {
  const user = useCurrentUser();
  const { data: creators = [] } = useVerbQuery('getCreators', undefined);
  return Object.fromEntries([...creators, user].map((one) => [one.id, describePerson(one)]));
}
