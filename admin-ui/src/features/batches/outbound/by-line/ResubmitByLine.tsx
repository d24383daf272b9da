import { Alert } from '@mui/material';
import { useMemo, useState } from 'react';
import type { BatchDoor, Door } from '@contract';
import { offerOf } from '@/domain/doors/offer';
import { countIn, picksOf } from '@/domain/doors/picks';
import { WithDoors } from '@/domain/doors/WithDoors';
import { describeLines } from '@/domain/orders/describe';
import { useCallCommand } from '@/shared/api/useCommand';
import { useVerb } from '@/shared/api/verbs';
import { DialogBody } from '@/shared/dialogs/DialogFrame';
import { useClose } from '@/shared/dialogs/useClose';
import { withItsFile } from '../document';
import { RESUBMISSION, Resubmission } from '../Resubmission';
import type { ResubmitProps } from '../Resubmission';
import { BLANK_SHIPMENT, checkLineShipment, LineShipmentInputs } from './shipment';
import type { LineShipmentValues } from './shipment';

function Form({
  doors,
  held,
  ranges,
  ...props
}: ResubmitProps & { doors: Door[]; held: BatchDoor[] }) {
  const { order, batch } = props;
  const offer = useMemo(() => offerOf('shipment', order, doors), [order, doors]);
  const command = useCallCommand(withItsFile(useVerb('resubmitOutbound')), {
    ...RESUBMISSION,
    onSuccess: useClose(),
  });
  const picks = useMemo(() => picksOf(held), [held]);
  const { batch_number, notes, vehicle } = batch;
  return (
    <Resubmission
      {...props}
      command={command}
      defaultValues={{ ...BLANK_SHIPMENT, doors: picks, batch_number, notes, vehicle, ranges }}
      check={(values: LineShipmentValues) => checkLineShipment(values, order, offer)}
    >
      {countIn(picks, offer.slots) < batch.quantity && (
        <Alert severity="info" role="note">
          原批次是{describeLines(batch.batch_items)}。订单的明细此后有变动，请重新核对和选择。
        </Alert>
      )}
      <LineShipmentInputs order={order} offer={offer} />
    </Resubmission>
  );
}

/** Starts from the lines that the rejected batch held. */
export default function ResubmitByLine(props: ResubmitProps) {
  // The lines are read again after every refusal. The version is kept, since a newer one would
  // unmount the form.
  const [opened] = useState(props.batch);
  return (
    <WithDoors
      order={props.order}
      batch={opened}
      frame={(waiting) => <DialogBody>{waiting}</DialogBody>}
    >
      {(doors, held) => <Form {...props} doors={doors} held={held} />}
    </WithDoors>
  );
}
