import { can } from '../common';
import type { Authority } from '../common';
import type { MentionKind } from '../order-core';

/**
 * Whether a mention is this person's to-do. Admins also get the questions to anyone who cannot sign
 * in.
 */
export const mentionWaitsFor = (
  person: Authority,
  { userId, kind }: { userId: number; kind: MentionKind },
  isActive: (userId: number) => boolean,
): boolean =>
  userId === person.id ||
  (kind === 'question' && can(person, 'orders.override') && !isActive(userId));
