import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { can, canBeWithdrawn, ownsOrOverrides, WORKFLOW } from '@contract';
import type { Action, Authority, Order, OutboundBatch } from '@contract';
import { ReturnDialog, WithdrawOutboundDialog } from '@/features/corrections';
import { useCurrentUser } from '@/shared/api/currentUser';
import { DialogButton } from '@/shared/dialogs/DialogButton';
import { VerdictButtons } from '@/shared/orders/VerdictButtons';
import { PATHS } from '@/shared/paths';
import { LabelsDialog } from './labels/LabelsDialog';
import { OutboundDecisionDialog } from './OutboundDecisionDialog';
import { ResubmitBatchDialog } from './ResubmitBatchDialog';
import { SignedNoteDialog } from './SignedNoteDialog';

function mayTake(user: Authority, action: Action, batch: OutboundBatch): boolean {
  const { capability, from } = WORKFLOW[action];
  return can(user, capability) && from.includes(batch.order.status);
}

export function DecisionButtons({ batch }: { batch: OutboundBatch }) {
  const user = useCurrentUser();
  if (batch.approval_status !== 'pending' || !mayTake(user, 'decideOutbound', batch)) return null;
  return (
    <VerdictButtons
      row={batch}
      dialog={(shown, props) => <OutboundDecisionDialog batch={shown} {...props} />}
    />
  );
}

export function ResubmitButton({ batch }: { batch: OutboundBatch }) {
  const user = useCurrentUser();
  const isOwn = mayTake(user, 'resubmitOutbound', batch) && ownsOrOverrides(user, batch.owner.id);
  if (batch.approval_status !== 'rejected' || !isOwn || batch.order.outbound_completed) return null;
  return (
    <DialogButton
      variant="contained"
      dialog={(close) => <ResubmitBatchDialog batch={batch} onClose={close} />}
    >
      重新提交
    </DialogButton>
  );
}

export function WithdrawButton({ batch }: { batch: OutboundBatch }) {
  const user = useCurrentUser();
  const isOwn = mayTake(user, 'withdrawOutbound', batch) && ownsOrOverrides(user, batch.owner.id);
  if (!canBeWithdrawn(batch) || !isOwn) return null;
  return (
    <DialogButton dialog={(close) => <WithdrawOutboundDialog batch={batch} onClose={close} />}>
      撤回
    </DialogButton>
  );
}

export function ReturnButton({ order, batch }: { order: Order; batch: OutboundBatch }) {
  const user = useCurrentUser();
  const isOut = batch.approval_status === 'approved' && batch.returned_quantity < batch.quantity;
  if (!isOut || !mayTake(user, 'returnOutbound', batch)) return null;
  return (
    <DialogButton dialog={(close) => <ReturnDialog order={order} batch={batch} onClose={close} />}>
      登记退货
    </DialogButton>
  );
}

export function SignedNoteButton({ batch }: { batch: OutboundBatch }) {
  const user = useCurrentUser();
  if (batch.approval_status !== 'approved' || !mayTake(user, 'attachSignedNote', batch))
    return null;
  return (
    <DialogButton dialog={(close) => <SignedNoteDialog batch={batch} onClose={close} />}>
      {batch.signed_note ? '更换签收单' : '上传签收单'}
    </DialogButton>
  );
}

export function LabelsButton({ batch }: { batch: OutboundBatch }) {
  const user = useCurrentUser();
  const stands = batch.approval_status === 'pending' || batch.approval_status === 'approved';
  if (!stands || !(can(user, 'outbound.request') || can(user, 'warehouse.operate'))) return null;
  return (
    <DialogButton dialog={(close) => <LabelsDialog batch={batch} onClose={close} />}>
      车辆和标志
    </DialogButton>
  );
}

export const PrintLink = ({ batch }: { batch: OutboundBatch }) => (
  <Button size="small" component={Link} to={PATHS.deliveryNote(batch.id)}>
    打印送货单
  </Button>
);
