import { setupVerbs } from './verbs';

export const setup = { verbs: setupVerbs };
