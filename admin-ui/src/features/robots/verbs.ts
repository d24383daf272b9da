import type { DroppedMessage, Robot } from '@contract';
import { read, write } from '@/shared/api/verbs';
import type { ById } from '@/shared/api/verbs';

export const robotVerbs = {
  testRobot: write<ById, Robot>('post', 'resources/robots/:id/test'),

  getDroppedMessages: read<DroppedMessage[], ById>('resources/robots/:id/dropped'),

  clearDroppedMessages: write<ById<{ through: number }>, Robot>(
    'post',
    'resources/robots/:id/dropped/clear',
  ),
};
