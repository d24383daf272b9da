import { checkInput, outboundDecisionInput } from '@contract';
import { useCommand } from '@/shared/api/useCommand';
import { FileRow } from '@/shared/files/FileCard';
import { withExtras } from '@/shared/form/checks';
import { FormDialog } from '@/shared/form/FormDialog';
import type { BatchDialogProps } from '@/shared/orders/orderDialog';
import { batchFile } from '@/shared/orders/storedFiles';
import { verdictLook, VerdictNotes } from '@/shared/orders/verdict';
import { BatchFacts } from '@/shared/stock/BatchFacts';
import { WithOrder } from '@/shared/stock/WithOrder';
import { describeOrder } from '@/shared/text/describe';
import { DecisionContext } from './DecisionContext';
import { OutboundFigures } from './OutboundFigures';

type Props = BatchDialogProps & { approve: boolean };

export function OutboundDecisionDialog({ batch, approve, onClose }: Props) {
  const file = batchFile(batch, 'outbound_file');
  const command = useCommand('decideOutbound', {
    success: approve ? '审批通过' : '审批拒绝',
    failure: '审批操作失败',
    onSuccess: onClose,
  });

  const check = (values: { approval_notes: string }) => {
    const decision = {
      ...values,
      approval_status: approve ? 'approved' : 'rejected',
      version: batch.version,
    };
    return withExtras(checkInput(outboundDecisionInput, decision), { id: batch.id });
  };

  return (
    <FormDialog
      {...verdictLook('出库审批', approve)}
      subtitle={describeOrder(batch.order)}
      width="md"
      onClose={onClose}
      command={command}
      defaultValues={{ approval_notes: approve ? '审批通过，可以出库' : '' }}
      check={check}
    >
      <OutboundFigures order={batch.order} />
      <BatchFacts batch={batch} />
      {file && <FileRow file={file} caption="出库单" />}
      <WithOrder id={batch.order_id}>{(order) => <DecisionContext order={order} />}</WithOrder>
      <VerdictNotes source="approval_notes" label="审批意见" approve={approve} />
    </FormDialog>
  );
}
