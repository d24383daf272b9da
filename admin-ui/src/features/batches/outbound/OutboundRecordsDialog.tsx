import { describeOrder } from '@/domain/orders/describe';
import type { OrderDialogProps } from '@/domain/orders/orderDialog';
import { OutboundFigures } from '@/domain/shipments/OutboundFigures';
import { useLiveOrder } from '@/domain/stock/useLiveOrder';
import { DialogBody, DialogFrame } from '@/shared/dialogs/DialogFrame';
import { OutboundHistory } from './OutboundHistory';

export function OutboundRecordsDialog(props: OrderDialogProps) {
  const { order } = useLiveOrder(props.order);
  return (
    <DialogFrame subtitle={describeOrder(props.order)} title="出库记录" width="md">
      <DialogBody>
        <OutboundFigures order={order} />
        <OutboundHistory order={order} />
      </DialogBody>
    </DialogFrame>
  );
}
