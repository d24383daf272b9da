import type { AssignInput, HandOverInput, HandOverResult, OwnedWork } from '@contract';
import { api } from '@/shared/api/api';
import type { CallOptions } from '@/shared/api/api';
import { orderCommand } from '@/shared/api/verbs';
import type { ById } from '@/shared/api/verbs';

export const ownerVerbs = {
  assignOrder: orderCommand<AssignInput>('post', 'assign'),
  getOwnedWork: ({ id }: ById, options?: CallOptions) =>
    api.get<OwnedWork>(`users/${id}/hand-over/`, {}, options),
  handOver: ({ id, ...fields }: ById<HandOverInput>, options?: CallOptions) =>
    api.post<HandOverResult>(`users/${id}/hand-over/`, fields, options),
};
