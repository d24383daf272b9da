import { checkInput, outboundDecisionInput } from '@contract';
import { FileRow } from '@/shared/files/FileCard';
import type { BatchDialogProps } from '@/shared/orders/orderDialog';
import { batchFile } from '@/shared/orders/storedFiles';
import { verdictLook, VerdictNotes } from '@/shared/orders/verdict';
import { BatchFacts } from '@/shared/stock/BatchFacts';
import { WithOrder } from '@/shared/stock/WithOrder';
import { StepDialog } from '@/shared/orders/StepDialog';
import { DecisionContext } from './DecisionContext';
import { OutboundFigures } from './OutboundFigures';

type Props = BatchDialogProps & { approve: boolean };

export function OutboundDecisionDialog({ batch, approve, onClose }: Props) {
  const file = batchFile(batch, 'outbound_file');

  const check = (values: { approval_notes: string }) => {
    const decision = {
      ...values,
      approval_status: approve ? 'approved' : 'rejected',
      version: batch.version,
    };
    return checkInput(outboundDecisionInput, decision);
  };

  return (
    <StepDialog
      {...verdictLook('出库审批', approve)}
      order={batch.order}
      batch={batch}
      width="md"
      onClose={onClose}
      verb="decideOutbound"
      success={approve ? '审批通过' : '审批拒绝'}
      failure="审批操作失败"
      defaultValues={{ approval_notes: approve ? '审批通过，可以出库' : '' }}
      check={check}
    >
      <OutboundFigures order={batch.order} />
      <BatchFacts batch={batch} />
      {file && <FileRow file={file} caption="出库单" />}
      <WithOrder id={batch.order_id}>{(order) => <DecisionContext order={order} />}</WithOrder>
      <VerdictNotes source="approval_notes" label="审批意见" approve={approve} />
    </StepDialog>
  );
}
