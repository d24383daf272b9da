import { DialogBody, DialogFrame } from '@/shared/dialogs/DialogFrame';
import { frameFor } from '@/shared/orders/orderDialog';
import type { OrderDialogProps } from '@/shared/orders/orderDialog';
import { useLiveOrder } from '@/shared/stock/useLiveOrder';
import { OutboundFigures } from './OutboundFigures';
import { OutboundHistory } from './OutboundHistory';

export function OutboundRecordsDialog(props: OrderDialogProps) {
  const { order } = useLiveOrder(props.order);
  return (
    <DialogFrame {...frameFor(props)} title="出库记录" width="md">
      <DialogBody>
        <OutboundFigures order={order} />
        <OutboundHistory order={order} />
      </DialogBody>
    </DialogFrame>
  );
}
