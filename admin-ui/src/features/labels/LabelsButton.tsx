import { can } from '@contract';
import type { BatchRow } from '@/domain/queues/RowDialog';
import { BatchButton } from '@/domain/shipments/BatchButton';
import { useCurrentUser } from '@/shared/api/currentUser';
import { LabelsDialog } from './LabelsDialog';

export function LabelsButton({ batch }: { batch: BatchRow }) {
  const user = useCurrentUser();
  const isEntitled = can(user, 'outbound.request') || can(user, 'warehouse.operate');
  return (
    <BatchButton
      batch={batch}
      label="车辆和标志"
      isOffered={(it) => isEntitled && ['pending', 'approved'].includes(it.approval_status)}
      Dialog={LabelsDialog}
    />
  );
}
