import { z } from 'zod';
import { MENTION_KINDS } from '../mentions';
import { instant, messageResponse, personResponse } from './common';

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

/** What a hand-over moves. */
export const handOverCountsResponse = z.object({
  /** Orders that are not final. */
  order_count: z.int(),
  /** Pending and rejected outbound batches. */
  batch_count: z.int(),
  /** Open mentions of this person, and questions of theirs that await a reply. */
  mention_count: z.int(),
});
export type HandOverCounts = z.infer<typeof handOverCountsResponse>;

export const handOverResponse = handOverCountsResponse.extend(messageResponse.shape);
export type HandOverResult = z.infer<typeof handOverResponse>;
