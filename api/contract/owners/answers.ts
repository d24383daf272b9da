import { z } from 'zod';
import { messageResponse } from '../common';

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
