import type { Robot } from '@contract';
import { api } from '@/shared/api/api';
import type { CallOptions } from '@/shared/api/api';

export const robotVerbs = {
  testRobot: ({ id }: { id: number }, options?: CallOptions) =>
    api.post<Robot>(`resources/robots/${id}/test`, undefined, options),
};
