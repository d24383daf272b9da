import { LIMITS } from '@contract';
import type { BatchDoor, Door } from '@contract';
import { getAllPages } from '@/shared/api/api';
import type { CallOptions } from '@/shared/api/api';
import type { ById } from '@/shared/api/verbs';

/** `version` only keys the cache: the lines change when it does. */
type AtVersion = ById<{ version: number }>;
type OfBatch = AtVersion & { direction: 'inbound' | 'outbound' };

export const doorVerbs = {
  getDoors: ({ id }: AtVersion, options?: CallOptions) =>
    getAllPages<Door>(`orders/${id}/doors/`, options, LIMITS.maxPageSize),
  getBatchDoors: ({ id, direction }: OfBatch, options?: CallOptions) =>
    getAllPages<BatchDoor>(`orders/${direction}-batches/${id}/doors/`, options, LIMITS.maxPageSize),
};
