import type { VerdictDialogProps } from '@/domain/orders/verdict';
import { VerdictButtons } from '@/domain/orders/VerdictButtons';
import { BatchRowDialog } from '@/domain/queues/RowDialog';
import type { BatchRow } from '@/domain/queues/RowDialog';
import { mayTake, unless } from '@/domain/shipments/BatchButton';
import type { IsOffered } from '@/domain/shipments/BatchButton';
import { useCurrentUser } from '@/shared/api/currentUser';
import { OutboundDecisionDialog } from './OutboundDecisionDialog';

export function DecisionButtons({ batch }: { batch: BatchRow }) {
  const user = useCurrentUser();
  const isOffered: IsOffered = (it) => mayTake(user, 'decideOutbound', it);
  const dialog = (row: BatchRow, props: VerdictDialogProps) => (
    <BatchRowDialog row={row} title="出库审批" obstacle={unless(isOffered)}>
      {(whole) => <OutboundDecisionDialog batch={whole} {...props} />}
    </BatchRowDialog>
  );
  return isOffered(batch) && <VerdictButtons row={batch} dialog={dialog} />;
}
