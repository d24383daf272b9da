import { checkInput, outboundDecisionInput, unscrapped } from '@contract';
import { BatchDoors } from '@/domain/doors/BatchDoors';
import { StockDoubtNotice } from '@/domain/doors/StockDoubtNotice';
import { EarlierRejections } from '@/domain/orders/EarlierRejections';
import { HoldNotice } from '@/domain/orders/HoldNotice';
import type { BatchDialogProps } from '@/domain/orders/orderDialog';
import { StepDialog } from '@/domain/orders/StepDialog';
import { batchFile } from '@/domain/orders/storedFiles';
import { useOrder } from '@/domain/orders/useOrder';
import { useVerdict, VerdictInputs } from '@/domain/orders/verdict';
import type { VerdictDialogProps } from '@/domain/orders/verdict';
import { WithheldSalesFile } from '@/domain/orders/WithheldSalesFile';
import { OutboundFigures } from '@/domain/shipments/OutboundFigures';
import { BatchFacts } from '@/domain/stock/BatchFacts';
import { WithOrder } from '@/domain/stock/WithOrder';
import { ReviewQuestions } from '@/features/comments';
import { OrderHold } from '@/features/holds';
import { MoneyCheck } from '@/features/money';
import { FileRow } from '@/shared/preview/FileRow';
import { APPROVAL_NOTES, overrideProblem } from './approval-notes';
import { DecisionContext } from './DecisionContext';
import { HoldOverrideInput } from './HoldOverrideInput';

export function OutboundDecisionDialog({ batch, ...props }: BatchDialogProps & VerdictDialogProps) {
  const verdict = useVerdict('出库审批', props);
  const { approve } = verdict;
  const file = batchFile(batch, 'outbound_file');

  // Read live, so that a hold can be placed or released while the dialog is open.
  const { data: live } = useOrder(batch.order_id);
  const { hold } = live ?? batch.order;
  const isStopped = approve && hold !== null;
  const isInDoubt = approve && live && unscrapped(live);

  const check = (values: { approval_notes: string | null; despite_hold: boolean }) => {
    const problem = isStopped && overrideProblem(values.approval_notes);
    if (problem) return { errors: { approval_notes: problem } };
    const decision = {
      ...values,
      despite_hold: (isStopped && values.despite_hold) || undefined,
      approval_status: approve ? 'approved' : 'rejected',
      version: batch.version,
    };
    return checkInput(outboundDecisionInput, decision);
  };

  return (
    <StepDialog
      {...verdict.dialog}
      order={batch.order}
      batch={batch}
      verb="decideOutbound"
      success={approve ? '审批通过' : '审批拒绝'}
      failure="审批操作失败"
      defaultValues={{ approval_notes: approve ? APPROVAL_NOTES : '', despite_hold: false }}
      check={check}
      isReady={(values) => !isInDoubt && (!isStopped || values.despite_hold)}
    >
      {live ? <OrderHold order={live} /> : <HoldNotice hold={hold} />}
      {live && <StockDoubtNotice order={live} />}
      {isStopped && <HoldOverrideInput />}
      <EarlierRejections orderId={batch.order_id} batchId={batch.id} />
      {live && <MoneyCheck order={live} batch={batch} />}
      <OutboundFigures order={batch.order} />
      <BatchFacts batch={batch} />
      <BatchDoors batch={batch} shown />
      {file && <FileRow file={file} caption="出库单" startsOpen={verdict.isReading} />}
      {!file && batch.outbound_file_name && <WithheldSalesFile field="outbound_file" />}
      <WithOrder id={batch.order_id}>{(order) => <DecisionContext order={order} />}</WithOrder>
      <ReviewQuestions order={batch.order} owner={batch.owner} />
      <VerdictInputs
        verdict={verdict}
        source="approval_notes"
        label="审批意见"
        approvalNotes={APPROVAL_NOTES}
      />
    </StepDialog>
  );
}
