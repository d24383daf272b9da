export { HoldDialog } from './HoldDialog';
export { OrderHold } from './OrderHold';
export { holdVerbs } from './verbs';
