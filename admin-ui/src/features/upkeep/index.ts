import { upkeepVerbs } from './verbs';

export const upkeep = { verbs: upkeepVerbs };

export { UpkeepNotices } from './UpkeepNotices';
