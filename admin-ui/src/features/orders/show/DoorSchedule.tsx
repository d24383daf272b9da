import { Alert } from '@mui/material';
import { canTake, isFinal } from '@contract';
import type { Order } from '@contract';
import { RecountDialog } from '@/features/corrections';
import { ScheduleSection } from '@/features/doors';
import { useCurrentUser } from '@/shared/api/currentUser';
import { DialogButton } from '@/shared/dialogs/DialogButton';
import { hasLines, hasSchedule } from '@/shared/doors/useDoors';
import { useRecord } from '@/shared/records/RecordButton';
import { useEvents } from './useEvents';

/** A schedule that came after the first receipts holds their quantities only by assumption. */
function RecountAdvice() {
  const order = useRecord<Order>();
  const user = useCurrentUser();
  const events = useEvents(order);
  const isAssumed =
    order.total_inbound_quantity > 0 &&
    order.inbound_batches.some((batch) => !hasLines(batch) && !batch.reversed);
  const isCounted = events.length === 0 || events.some(({ type }) => type === 'doors_recounted');
  if (!isAssumed || isCounted || isFinal(order)) return null;
  const button = canTake(user, 'recountDoors', order) && (
    <DialogButton color="inherit" dialog={<RecountDialog order={order} />}>
      盘点明细
    </DialogButton>
  );
  return (
    <Alert severity="info" role="note" action={button}>
      明细是后补的，此前的出入库按顺序分摊到了各行。与实际不符的，请生产管理员盘点。
    </Alert>
  );
}

export function DoorSchedule() {
  const order = useRecord<Order>();
  if (!hasSchedule(order)) return null;
  return (
    <ScheduleSection order={order}>
      <RecountAdvice />
    </ScheduleSection>
  );
}
