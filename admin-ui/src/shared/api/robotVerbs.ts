import type { Robot } from '@contract';
import { api } from './api';
import type { CallOptions } from './api';

export const robotVerbs = {
  testRobot: ({ id }: { id: number }, options?: CallOptions) =>
    api.post<Robot>(`resources/robots/${id}/test`, undefined, options),
};
