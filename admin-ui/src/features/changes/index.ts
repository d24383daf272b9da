import { changeVerbs } from './verbs';

export const changes = { verbs: changeVerbs };

export { ChangeBanners } from './ChangeBanners';
