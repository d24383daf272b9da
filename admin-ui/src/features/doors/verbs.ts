import { LIMITS } from '@contract';
import type { BatchDoor, Door, DoorPart, ListedDoor, RecountInput } from '@contract';
import { orderCommand } from '@/domain/api/commands';
import { getAllPages } from '@/shared/api/api';
import type { CallOptions } from '@/shared/api/api';
import type { ById } from '@/shared/api/verbs';

const LARGE_PAGES = { page_size: LIMITS.maxPageSize };

/** `version` only keys the cache: the lines change when it does. */
type AtVersion = ById<{ version: number }>;
type OfBatch = AtVersion & { direction: 'inbound' | 'outbound' };

const hasFigures = (part: ListedDoor['parts'][number]): part is DoorPart =>
  part.inbound_quantity !== null;

export const doorVerbs = {
  getDoors: async ({ id }: AtVersion, options?: CallOptions): Promise<Door[]> => {
    const lines = await getAllPages<ListedDoor>(`orders/${id}/doors/`, options, LARGE_PAGES);
    return lines.map((line) => ({ ...line, parts: line.parts.filter(hasFigures) }));
  },
  getBatchDoors: ({ id, direction }: OfBatch, options?: CallOptions) =>
    getAllPages<BatchDoor>(`orders/${direction}-batches/${id}/doors/`, options, LARGE_PAGES),
  recountDoors: orderCommand<RecountInput>('post', 'doors/recount'),
};
