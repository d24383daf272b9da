import { Stack } from '@mui/material';
import { useMemo } from 'react';
import { suggestBatchNumber } from '@contract';
import type { Door, Order } from '@contract';
import { useCallCommand } from '@/shared/api/useCommand';
import { useVerb } from '@/shared/api/verbs';
import { offerOf } from '@/shared/doors/offer';
import { WithDoors } from '@/shared/doors/WithDoors';
import { withExtras } from '@/shared/form/checks';
import { CommandForm } from '@/shared/form/CommandForm';
import { SubmitBar } from '@/shared/form/SubmitBar';
import { batchNumberDoubt } from '@/shared/stock/batchNumberDoubt';
import { Section } from '@/shared/ui/Section';
import { BLANK_SHIPMENT, checkLineShipment, LineShipmentInputs, withItsFile } from './shipment';
import type { LineShipmentValues } from './shipment';

interface Props {
  order: Order;
  onRecorded: (order: Order) => void;
}

function Form({ order, doors, onRecorded }: Props & { doors: Door[] }) {
  const offer = useMemo(() => offerOf('shipment', order, doors), [order, doors]);
  const command = useCallCommand(withItsFile(useVerb('requestOutbound')), {
    success: '出库批次已提交，等待审批',
    failure: '添加出库批次失败',
    onSuccess: (result) => onRecorded(result.order),
  });
  const batch_number = suggestBatchNumber('', '出库', order.outbound_batches);
  const check = (values: LineShipmentValues) =>
    withExtras(checkLineShipment(values, order, offer), {
      id: order.id,
      if_number_taken: values.batch_number === batch_number ? ('next' as const) : undefined,
    });
  return (
    <CommandForm
      command={command}
      defaultValues={{ ...BLANK_SHIPMENT, batch_number }}
      check={check}
      doubt={batchNumberDoubt(order.outbound_batches)}
    >
      <Stack spacing={2} sx={{ pt: 1 }}>
        <LineShipmentInputs order={order} offer={offer} />
        <SubmitBar command={command} submitLabel="提交出库审批" />
      </Stack>
    </CommandForm>
  );
}

/** A new batch of an order that has a door schedule. */
export default function OutboundByLine(props: Props) {
  return (
    <Section title="按明细出库">
      <WithDoors order={props.order}>{(doors) => <Form {...props} doors={doors} />}</WithDoors>
    </Section>
  );
}
