import { can } from './roles';
import type { Authority } from './roles';

/** A question waits for a reply. The approval of a change request only has to be read. */
export const MENTION_KINDS = ['question', 'approval'] as const;
export type MentionKind = (typeof MENTION_KINDS)[number];

/** A mention waits for its person. The admins take a question for someone who cannot sign in. */
export const mentionWaitsFor = (
  person: Authority,
  { userId, kind }: { userId: number; kind: MentionKind },
  isActive: (userId: number) => boolean,
): boolean =>
  userId === person.id ||
  (kind === 'question' && can(person, 'orders.override') && !isActive(userId));
