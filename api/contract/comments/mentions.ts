import { can } from '../common';
import type { Authority } from '../common';
import type { MentionKind } from '../order-core';

/** A mention waits for its person. The admins take a question for someone who cannot sign in. */
export const mentionWaitsFor = (
  person: Authority,
  { userId, kind }: { userId: number; kind: MentionKind },
  isActive: (userId: number) => boolean,
): boolean =>
  userId === person.id ||
  (kind === 'question' && can(person, 'orders.override') && !isActive(userId));
