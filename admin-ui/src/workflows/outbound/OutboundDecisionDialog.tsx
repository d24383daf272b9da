import { checkInput, outboundDecisionInput } from '@contract';
import type { OutboundBatch } from '@contract';
import { describeLines, describePerson } from '../../components/cells';
import { formatDateTime } from '../../components/dates';
import { Facts } from '../../components/Facts';
import { FileRow } from '../../components/FileCard';
import { withExtras } from '../../components/form/checks';
import { FormDialog } from '../../components/form/FormDialog';
import { useCommand } from '../../providers/useCommand';
import { describeOrder } from '../orderDialog';
import { verdictLook, VerdictNotes } from '../reviews/verdict';
import { outboundDocument } from './OutboundDocument';
import { OutboundFigures } from './OutboundFigures';

interface Props {
  batch: OutboundBatch;
  approve: boolean;
  onClose: () => void;
}

export function OutboundDecisionDialog({ batch, approve, onClose }: Props) {
  const file = outboundDocument(batch);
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
      <Facts
        inline
        facts={{
          批次号: batch.batch_number,
          本次出库: <strong>{describeLines(batch.batch_items)}</strong>,
          申请人: `${describePerson(batch.user)} · ${formatDateTime(batch.outbound_at)}`,
          备注: batch.notes || false,
        }}
      />
      {file && <FileRow file={file} caption="出库单" />}
      <VerdictNotes source="approval_notes" label="审批意见" approve={approve} />
    </FormDialog>
  );
}
