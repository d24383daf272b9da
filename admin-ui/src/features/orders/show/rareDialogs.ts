// The dialogs of 更多操作 that have no script of their own. `actions.ts` loads them together, when
// the first is opened, so that neither the order's page nor a queue waits for them.
export { CancelOrderDialog, CloseOrderDialog } from '@/features/corrections';
export { HoldDialog } from '@/features/holds';
export { AmountDialog } from '@/features/money';
export { AssignDialog } from '@/features/owners';
export { AmendOrderDialog, RequestChangeDialog } from '../form/AmendOrderDialog';
export { DeliveryDialog } from '../form/DeliveryDialog';
export { DeleteOrderDialog } from './DeleteOrderDialog';
export { CopyProgressDialog } from './CopyProgressDialog';
