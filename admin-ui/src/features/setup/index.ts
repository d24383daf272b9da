import { setupVerbs } from './verbs';

export const setup = { verbs: setupVerbs };

export { SetupFirst, SetupNotice, ShowSetupButton } from './SetupParts';
export { useSetup } from './useSetup';
