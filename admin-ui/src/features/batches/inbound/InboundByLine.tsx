import { useMemo } from 'react';
import { inboundBatchInput, suggestBatchNumber } from '@contract';
import type { Door } from '@contract';
import { LinePicker } from '@/domain/doors/LinePicker';
import { offerOf } from '@/domain/doors/offer';
import { checkPicked } from '@/domain/doors/picks';
import { WithDoors } from '@/domain/doors/WithDoors';
import { NewBatchForm } from '@/domain/stock/NewBatchForm';
import type { NewBatchProps } from '@/domain/stock/NewBatchForm';
import { useCommand } from '@/shared/api/useCommand';
import { withExtras } from '@/shared/form/checks';
import { LineInput, NotesInput } from '@/shared/form/inputs';
import { Section } from '@/shared/ui/Section';

function Form({ order, doors, onRecorded }: NewBatchProps & { doors: Door[] }) {
  const offer = useMemo(() => offerOf('receipt', order, doors), [order, doors]);
  const command = useCommand('recordInbound', {
    success: '入库批次添加成功',
    failure: '添加入库批次失败',
    onSuccess: (result) => onRecorded(result.order),
  });
  const batch_number = suggestBatchNumber('', '入库', order.inbound_batches);
  return (
    <NewBatchForm
      order={order}
      direction="inbound"
      command={command}
      defaultValues={{ doors: {}, batch_number, notes: '' }}
      check={(values) =>
        withExtras(checkPicked(inboundBatchInput, values, offer), { id: order.id })
      }
    >
      <LinePicker offer={offer} />
      <LineInput source="batch_number" label="批次号" isRequired />
      <NotesInput source="notes" label="备注" minRows={1} />
    </NewBatchForm>
  );
}

/** The receipt of an order that has a door schedule. */
export default function InboundByLine(props: NewBatchProps) {
  return (
    <Section title="按明细入库">
      <WithDoors order={props.order}>{(doors) => <Form {...props} doors={doors} />}</WithDoors>
    </Section>
  );
}
