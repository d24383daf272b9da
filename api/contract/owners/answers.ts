import { z } from 'zod';
import { messageResponse } from '../common';

/** How much a hand-over moves from one person to another. */
export const handOverCountsResponse = z.object({
  /** The person's orders that are neither closed nor cancelled. */
  order_count: z.int(),
  /** The person's pending and rejected outbound batches. */
  batch_count: z.int(),
  /** Open mentions of this person, and questions of theirs that await a reply. */
  mention_count: z.int(),
});
export type HandOverCounts = z.infer<typeof handOverCountsResponse>;

export const handOverResponse = handOverCountsResponse.extend(messageResponse.shape);
export type HandOverResult = z.infer<typeof handOverResponse>;
