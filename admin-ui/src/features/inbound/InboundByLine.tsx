import { Stack } from '@mui/material';
import { useMemo } from 'react';
import { inboundBatchInput, suggestBatchNumber } from '@contract';
import type { Door, Order } from '@contract';
import { useCommand } from '@/shared/api/useCommand';
import { LinePicker } from '@/shared/doors/LinePicker';
import { offerOf } from '@/shared/doors/offer';
import { checkPicked } from '@/shared/doors/picks';
import { WithDoors } from '@/shared/doors/WithDoors';
import { withExtras } from '@/shared/form/checks';
import { CommandForm } from '@/shared/form/CommandForm';
import { LineInput, NotesInput } from '@/shared/form/inputs';
import { SubmitBar } from '@/shared/form/SubmitBar';
import { batchNumberDoubt } from '@/shared/stock/batchNumberDoubt';
import { Section } from '@/shared/ui/Section';

interface Props {
  order: Order;
  onRecorded: (order: Order) => void;
}

function Form({ order, doors, onRecorded }: Props & { doors: Door[] }) {
  const offer = useMemo(() => offerOf('receipt', order, doors), [order, doors]);
  const command = useCommand('recordInbound', {
    success: '入库批次添加成功',
    failure: '添加入库批次失败',
    onSuccess: (result) => onRecorded(result.order),
  });
  const batch_number = suggestBatchNumber('', '入库', order.inbound_batches);
  return (
    <CommandForm
      command={command}
      defaultValues={{ doors: {}, batch_number, notes: '' }}
      check={(values) =>
        withExtras(checkPicked(inboundBatchInput, values, offer), { id: order.id })
      }
      doubt={batchNumberDoubt(order.inbound_batches)}
    >
      <Stack spacing={2} sx={{ pt: 1 }}>
        <LinePicker offer={offer} />
        <LineInput source="batch_number" label="批次号" isRequired />
        <NotesInput source="notes" label="备注" minRows={1} />
        <SubmitBar command={command} submitLabel="添加入库批次" />
      </Stack>
    </CommandForm>
  );
}

/** The receipt of an order that has a door schedule. */
export default function InboundByLine(props: Props) {
  return (
    <Section title="按明细入库">
      <WithDoors order={props.order}>{(doors) => <Form {...props} doors={doors} />}</WithDoors>
    </Section>
  );
}
