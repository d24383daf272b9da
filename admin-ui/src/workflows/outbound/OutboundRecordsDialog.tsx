import { DialogBody, DialogFrame } from '../../components/DialogFrame';
import { frameFor } from '../orderDialog';
import type { OrderDialogProps } from '../orderDialog';
import { useLiveOrder } from '../stock/useLiveOrder';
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
