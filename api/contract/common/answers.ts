import { z } from 'zod';
import { ERROR_STATUS } from './errors';
import { keysOf } from './text';

export const instant = z.string().meta({ format: 'date-time' });

/**
 * This link needs no Authorization header. It works for one to two hours, and only while its user
 * stays signed in.
 */
export const fileUrl = z.string().meta({ format: 'uri-reference' });

export const personResponse = z.object({
  id: z.int(),
  username: z.string(),
  full_name: z.string(),
});
export type Person = z.infer<typeof personResponse>;

export const messageResponse = z.object({ message: z.string() });

export const errorResponse = z.object({
  code: z.enum(keysOf(ERROR_STATUS)),
  error: z.string(),
  details: z.record(z.string(), z.string()).optional(),
});
export type ErrorBody = z.infer<typeof errorResponse>;

export const pageResponse = <S extends z.ZodType>(row: S) =>
  z.object({
    count: z.int(),
    next: z.string().nullable(),
    previous: z.string().nullable(),
    results: z.array(row),
  });

export interface Page<T> {
  count: number;
  next: string | null;
  previous: string | null;
  results: T[];
}
