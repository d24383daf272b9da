import type { DroppedMessage, Robot } from '@contract';
import { api } from '@/shared/api/api';
import type { CallOptions } from '@/shared/api/api';

export const robotVerbs = {
  testRobot: ({ id }: { id: number }, options?: CallOptions) =>
    api.post<Robot>(`resources/robots/${id}/test`, undefined, options),

  getDroppedMessages: ({ id }: { id: number }, options?: CallOptions) =>
    api.get<DroppedMessage[]>(`resources/robots/${id}/dropped`, {}, options),

  clearDroppedMessages: ({ id, through }: { id: number; through: number }, options?: CallOptions) =>
    api.post<Robot>(`resources/robots/${id}/dropped/clear`, { through }, options),
};
