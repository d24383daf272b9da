import { LIMITS } from '@contract';
import type { ImportInput, ImportResult } from '@contract';
import { api } from './api';
import type { CallOptions } from './api';

export const importVerbs = {
  importOrders: (input: ImportInput, options?: CallOptions) =>
    api.post<ImportResult>('orders/import/', input, { ...options, timeoutMs: LIMITS.importMs }),
};
