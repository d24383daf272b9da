import type { AssignInput, HandOverInput, HandOverResult, HandOverCounts } from '@contract';
import { orderCommand } from '@/domain/api/commands';
import { read, write } from '@/shared/api/verbs';
import type { ById } from '@/shared/api/verbs';

export const ownerVerbs = {
  assignOrder: orderCommand<AssignInput>('post', 'assign'),
  getHandOverCounts: read<HandOverCounts, ById>('users/:id/hand-over/'),
  handOver: write<ById<HandOverInput>, HandOverResult>('post', 'users/:id/hand-over/'),
};
