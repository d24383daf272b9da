export { AssignDialog } from './AssignDialog';
export { HandOverButton } from './HandOverDialog';
export { HandOverOffer } from './HandOverOffer';
export { ownerVerbs } from './verbs';
