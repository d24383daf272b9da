import { can, ownsOrOverrides, WORKFLOW } from '@contract';
import type { Action, Authority, OutboundBatch } from '@contract';
import { DialogButton } from '../../components/DialogButton';
import { useCurrentUser } from '../../providers/currentUser';
import { VerdictButtons } from '../reviews/VerdictButtons';
import { OutboundDecisionDialog } from './OutboundDecisionDialog';
import { ResubmitBatchDialog } from './ResubmitBatchDialog';

function mayTake(user: Authority, action: Action, batch: OutboundBatch): boolean {
  const { capability, from } = WORKFLOW[action];
  return can(user, capability) && from.includes(batch.order.status);
}

export function DecisionButtons({ batch }: { batch: OutboundBatch }) {
  const user = useCurrentUser();
  if (batch.approval_status !== 'pending' || !mayTake(user, 'decideOutbound', batch)) return null;
  return (
    <VerdictButtons
      dialog={(approve, close) => (
        <OutboundDecisionDialog batch={batch} approve={approve} onClose={close} />
      )}
    />
  );
}

export function ResubmitButton({ batch }: { batch: OutboundBatch }) {
  const user = useCurrentUser();
  const isOwn = mayTake(user, 'resubmitOutbound', batch) && ownsOrOverrides(user, batch.user.id);
  if (batch.approval_status !== 'rejected' || !isOwn) return null;
  return (
    <DialogButton
      variant="contained"
      dialog={(close) => <ResubmitBatchDialog batch={batch} onClose={close} />}
    >
      重新提交
    </DialogButton>
  );
}
