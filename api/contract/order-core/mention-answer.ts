import { z } from 'zod';
import { instant, personResponse } from '../common';

/** A question waits for a reply. The approval of a change request only has to be read. */
export const MENTION_KINDS = ['question', 'approval'] as const;
export type MentionKind = (typeof MENTION_KINDS)[number];

export const openMentionResponse = z.object({
  kind: z.enum(MENTION_KINDS),
  /** The person whose to-do the mention is. */
  user: personResponse,
  /** The person whom the timeline names. After a hand-over, this differs from `user`. */
  addressee: personResponse,
  /** The person who is told of the reply. */
  by: personResponse,
  created_at: instant,
  /**
   * This rises with each mention on the order. A client sends the highest that it showed as `seen`.
   */
  sequence: z.int(),
});
export type OpenMention = z.infer<typeof openMentionResponse>;
