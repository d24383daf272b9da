import { Alert, AlertTitle } from '@mui/material';
import type { ReactNode } from 'react';
import type { Checked, Order } from '@contract';
import { ShippingWarning } from '@/domain/orders/HoldNotice';
import type { BatchDialogProps } from '@/domain/orders/orderDialog';
import { StaleOrder } from '@/domain/orders/StaleOrder';
import { batchDoubt } from '@/domain/stock/batchDoubt';
import type { LabelledBatch } from '@/domain/stock/labelDoubt';
import type { Command } from '@/shared/api/useCommand';
import { DialogBody, DialogFooter } from '@/shared/dialogs/DialogFrame';
import { useClose } from '@/shared/dialogs/useClose';
import { withExtras } from '@/shared/form/checks';
import { CommandForm } from '@/shared/form/CommandForm';
import { SubmitBar } from '@/shared/form/SubmitBar';

export const RESUBMISSION = { success: '重新提交成功', failure: '重新提交失败' };

export interface ResubmitProps extends BatchDialogProps {
  order: Order;
  /** The labels that the rejection freed, which the form starts with. */
  ranges: string;
}

interface Props<Values, Fields> extends BatchDialogProps {
  order: Order;
  command: Command<NoInfer<Fields> & { id: number; version: number }>;
  defaultValues: Values;
  check: (values: Values) => Checked<Fields> & Checked<LabelledBatch>;
  children: ReactNode;
}

/** The form of a rejected batch around its inputs, which go by type or by line. */
export function Resubmission<Values extends { batch_number: string }, Fields>(
  props: Props<Values, Fields>,
) {
  const { order, batch, command, defaultValues, check, children } = props;
  const { id, version } = batch;
  return (
    <CommandForm<Values, Fields & { id: number; version: number }>
      command={command}
      defaultValues={defaultValues}
      check={(values) => withExtras(check(values), { id, version })}
      doubt={batchDoubt(
        order.outbound_batches.filter((other) => other.id !== id),
        check,
      )}
    >
      <DialogBody>
        <ShippingWarning hold={order.hold} />
        <Alert severity="error" role="note" sx={{ whiteSpace: 'pre-line' }}>
          <AlertTitle>拒绝原因</AlertTitle>
          {batch.approval_notes}
        </Alert>
        <Alert severity="warning" role="note">
          重新提交后，该批次将再次进入审批流程。
        </Alert>
        {children}
      </DialogBody>
      <DialogFooter>
        <SubmitBar
          command={command}
          submitLabel="重新提交"
          onCancel={useClose()}
          whenStale={<StaleOrder command={command} order={order} batch={batch} />}
        />
      </DialogFooter>
    </CommandForm>
  );
}
