import { z } from 'zod';
import { instant, personResponse } from '../common';

export const namedStage = z.object({ id: z.int(), name: z.string() });
export type NamedStage = z.infer<typeof namedStage>;

/** Where an order stands in the workshop. `user` and `created_at` describe the latest entry. */
export const progressResponse = z.object({
  stage: namedStage.nullable(),
  /** A day on the factory's calendar: `2026-03-01`. */
  expected_date: z.string().nullable(),
  notes: z.string(),
  user: personResponse,
  created_at: instant,
});
export type Progress = z.infer<typeof progressResponse>;
