import type { ConfirmTimeInput, Upkeep } from '@contract';
import { read, write } from '@/shared/api/verbs';

export const upkeepVerbs = {
  getUpkeep: read<Upkeep>('upkeep/'),
  confirmTime: write<ConfirmTimeInput, { message: string }>('post', 'upkeep/confirm-time/'),
};
