import { displayName, useCurrentUser } from '../../../providers/currentUser';
import { useVerbQuery } from '../../../providers/useVerbQuery';

/** Everyone who has created an order, and the viewer, by id. */
export function useCreatorNames(): Record<string, string> {
  const user = useCurrentUser();
  const { data: creators = [] } = useVerbQuery('getCreators', undefined);
  return Object.fromEntries(
    [...creators, user].map((person) => [
      person.id,
      person.full_name ? `${displayName(person)}（${person.username}）` : person.username,
    ]),
  );
}
