import { describePerson } from '../../../components/describe';
import { useCurrentUser } from '../../../providers/currentUser';
import { useVerbQuery } from '../../../providers/useVerbQuery';

/** Everyone who has created an order, and the viewer, by id. */
export function useCreatorNames(): Record<string, string> {
  const user = useCurrentUser();
  const { data: creators = [] } = useVerbQuery('getCreators', undefined);
  return Object.fromEntries([...creators, user].map((one) => [one.id, describePerson(one)]));
}
