import { mentionWaitsFor } from '@contract';
import type { OpenMention } from '@contract';
import { useCurrentUser } from '@/shared/api/currentUser';
import { useVerbQuery } from '@/shared/api/useVerbQuery';

/**
 * Finds the order's open mentions of this user, and the value of `seen` that closes exactly those.
 */
export function useOwnMentions(mentions: OpenMention[]) {
  const user = useCurrentUser();
  const { data: staff } = useVerbQuery('getColleagues', undefined);
  const isActive = (id: number) => !staff || staff.some((colleague) => colleague.id === id);
  const own = mentions.filter(({ kind, user: { id } }) =>
    mentionWaitsFor(user, { kind, userId: id }, isActive),
  );
  return { own, seen: Math.max(0, ...own.map(({ sequence }) => sequence)), isActive };
}
