export { ChangeBanners } from './ChangeBanners';
export { changeVerbs } from './verbs';
