import { holdVerbs } from './verbs';

export const holds = { verbs: holdVerbs };

export { HoldDialog } from './HoldDialog';
export { OrderHold } from './OrderHold';
