import type { Setup, SetupInput } from '@contract';
import { read, write } from '@/shared/api/verbs';

export const setupVerbs = {
  getSetup: read<Setup>('setup/'),
  updateSetup: write<SetupInput, Setup>('put', 'setup/'),
};
