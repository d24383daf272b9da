import { ownerVerbs } from './verbs';

export const owners = { verbs: ownerVerbs };

export { AssignDialog } from './AssignDialog';
export { HandOverButton } from './HandOverDialog';
export { HandOverOffer } from './HandOverOffer';
