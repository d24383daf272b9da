import { z } from 'zod';
import { instant, personResponse } from '../common';

/** A question waits for a reply. The approval of a change request only has to be read. */
export const MENTION_KINDS = ['question', 'approval'] as const;
export type MentionKind = (typeof MENTION_KINDS)[number];

export const openMentionResponse = z.object({
  kind: z.enum(MENTION_KINDS),
  /** Whose to-do it is. */
  user: personResponse,
  /** Whom the timeline names. That is somebody else after a hand-over. */
  addressee: personResponse,
  /** Who is told of the reply. */
  by: personResponse,
  created_at: instant,
  /** Higher for a later mention on this order. Send the highest that was shown as `seen`. */
  sequence: z.int(),
});
export type OpenMention = z.infer<typeof openMentionResponse>;
