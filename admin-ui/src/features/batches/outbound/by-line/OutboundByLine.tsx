import { useMemo } from 'react';
import { suggestBatchNumber } from '@contract';
import type { Door } from '@contract';
import { offerOf } from '@/domain/doors/offer';
import { WithDoors } from '@/domain/doors/WithDoors';
import { NewBatchForm } from '@/domain/stock/NewBatchForm';
import type { NewBatchProps } from '@/domain/stock/NewBatchForm';
import { useCallCommand } from '@/shared/api/useCommand';
import { useVerb } from '@/shared/api/verbs';
import { withExtras } from '@/shared/form/checks';
import { Section } from '@/shared/ui/Section';
import { withItsFile } from '../document';
import { BLANK_SHIPMENT, checkLineShipment, LineShipmentInputs } from './shipment';
import type { LineShipmentValues } from './shipment';

function Form({ order, doors, onRecorded }: NewBatchProps & { doors: Door[] }) {
  const offer = useMemo(() => offerOf('shipment', order, doors), [order, doors]);
  const command = useCallCommand(withItsFile(useVerb('requestOutbound')), {
    success: '出库批次已提交，等待审批',
    failure: '添加出库批次失败',
    onSuccess: (result) => onRecorded(result.order),
  });
  const batch_number = suggestBatchNumber('', '出库', order.outbound_batches);
  const check = (values: LineShipmentValues) =>
    withExtras(checkLineShipment(values, order, offer), { id: order.id });
  return (
    <NewBatchForm
      order={order}
      direction="outbound"
      command={command}
      defaultValues={{ ...BLANK_SHIPMENT, batch_number }}
      check={check}
    >
      <LineShipmentInputs order={order} offer={offer} />
    </NewBatchForm>
  );
}

/** A new batch of an order that has a door schedule. */
export default function OutboundByLine(props: NewBatchProps) {
  return (
    <Section title="按明细出库">
      <WithDoors order={props.order}>{(doors) => <Form {...props} doors={doors} />}</WithDoors>
    </Section>
  );
}
