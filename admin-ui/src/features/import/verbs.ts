import { LIMITS } from '@contract';
import type { ImportInput, ImportProgressResult, ImportResult } from '@contract';
import { api } from '@/shared/api/api';
import type { CallOptions } from '@/shared/api/api';
import { read } from '@/shared/api/verbs';

export const importVerbs = {
  importOrders: (input: ImportInput, options?: CallOptions) =>
    api.post<ImportResult>('orders/import/', input, { ...options, timeoutMs: LIMITS.importMs }),
  getImportProgress: read<ImportProgressResult>('import/progress/'),
};
