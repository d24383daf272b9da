import { Stack } from '@mui/material';
import type { Order } from '@contract';
import { withExtras } from '@/shared/form/checks';
import { CommandForm } from '@/shared/form/CommandForm';
import type { CommandFormProps } from '@/shared/form/CommandForm';
import { SubmitBar } from '@/shared/form/SubmitBar';
import { batchDoubt } from './batchDoubt';
import type { LabelledBatch } from './labelDoubt';

export interface NewBatchProps {
  order: Order;
  onRecorded: (order: Order) => void;
}

interface Props<Values, Params> extends CommandFormProps<Values, Params> {
  order: Order;
  direction: 'inbound' | 'outbound';
}

const SUBMIT_LABELS = { inbound: '添加入库批次', outbound: '提交出库审批' };

/** The form of a new batch around its inputs, which go by type or by line. */
export function NewBatchForm<Values extends { batch_number: string }, Params extends LabelledBatch>(
  props: Props<Values, Params>,
) {
  const { order, direction, command, defaultValues, children } = props;
  // A colleague may take the suggested number first.
  const check = (values: Values) =>
    withExtras(props.check(values), {
      if_number_taken: values.batch_number === defaultValues.batch_number ? 'next' : undefined,
    });
  return (
    <CommandForm<Values, Params>
      {...props}
      check={check}
      doubt={batchDoubt(order[`${direction}_batches`], props.check)}
    >
      <Stack spacing={2} sx={{ pt: 1 }}>
        {children}
        <SubmitBar command={command} submitLabel={SUBMIT_LABELS[direction]} />
      </Stack>
    </CommandForm>
  );
}
