import { Alert } from '@mui/material';
import { checkInput, labelsInput, rangesAsText } from '@contract';
import type { BatchDialogProps } from '@/domain/orders/orderDialog';
import { StepDialog } from '@/domain/orders/StepDialog';
import { BatchFacts } from '@/domain/stock/BatchFacts';
import { labelDoubt } from '@/domain/stock/labelDoubt';
import { LoadInputs } from './FoldedLoad';
import { checkWithLoad } from './load';
import type { LoadValues } from './load';

export function LabelsDialog({ batch }: BatchDialogProps) {
  const stored = { vehicle: batch.vehicle, ranges: rangesAsText(batch.ranges), model: '' };
  // A field that the user did not edit is not sent, so a colleague's edit to it is kept.
  const check = (values: LoadValues) => {
    const changed = values.vehicle !== stored.vehicle && { vehicle: values.vehicle };
    if (changed && (values.ranges || '') === stored.ranges && !values.model)
      return checkInput(labelsInput, changed);
    return checkWithLoad(values, ({ ranges }) =>
      checkInput(labelsInput, { ...changed, ranges, replaces: batch.ranges }),
    );
  };
  const doubt = (values: LoadValues) =>
    labelDoubt(
      { ranges: check(values).data?.ranges, batch_items: batch.batch_items },
      batch.ranges,
    );

  return (
    <StepDialog
      title="车辆和标志"
      order={batch.order}
      batch={batch}
      submitLabel="保存"
      verb="setLabels"
      success="车辆和标志已保存"
      failure="保存车辆和标志失败"
      defaultValues={stored}
      check={check}
      doubt={doubt}
    >
      <BatchFacts batch={batch} />
      {batch.returned_quantity > 0 && (
        <Alert severity="info" role="note">
          该批次有退货。请去掉已退回的门的标志号，它们才能登记到别的批次。
        </Alert>
      )}
      <LoadInputs />
    </StepDialog>
  );
}
