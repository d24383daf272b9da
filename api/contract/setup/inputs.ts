import { z } from 'zod';

export const setupInput = z.object({ dismissed: z.boolean('dismissed 必须是 true 或 false') });
export type SetupInput = z.output<typeof setupInput>;
