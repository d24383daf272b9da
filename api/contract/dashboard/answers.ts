import { z } from 'zod';
import { instant, keysOf } from '../common';
import { ADMIN_COUNTS, USER_COUNTS } from './counts';

const counts = <T extends object>(table: T) =>
  Object.fromEntries(keysOf(table).map((key) => [key, z.int()])) as Record<keyof T, z.ZodInt>;

export const userStatsResponse = z.object(counts(USER_COUNTS));
export type UserStats = z.infer<typeof userStatsResponse>;

export const factoryStatsResponse = z.object(counts(ADMIN_COUNTS));
export type FactoryStats = z.infer<typeof factoryStatsResponse>;

export const adminStatsResponse = factoryStatsResponse.extend({
  total_users: z.int(),
  last_updated: instant,
});
export type AdminStats = z.infer<typeof adminStatsResponse>;
