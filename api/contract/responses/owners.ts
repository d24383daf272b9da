import { z } from 'zod';
import { messageResponse } from './common';

/** What one person owns: orders that are not final, and pending or rejected outbound batches. */
export const ownedWorkResponse = z.object({ order_count: z.int(), batch_count: z.int() });
export type OwnedWork = z.infer<typeof ownedWorkResponse>;

export const handOverResponse = ownedWorkResponse.extend(messageResponse.shape);
export type HandOverResult = z.infer<typeof handOverResponse>;
