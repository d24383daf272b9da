import { Alert } from '@mui/material';
import { checkInput, labelsInput, rangesAsText } from '@contract';
import type { BatchDialogProps } from '@/shared/orders/orderDialog';
import { StepDialog } from '@/shared/orders/StepDialog';
import { BatchFacts } from '@/shared/stock/BatchFacts';
import { LoadInputs } from './FoldedLoad';
import { checkWithLoad } from './load';
import type { LoadValues } from './load';

export function LabelsDialog({ batch }: BatchDialogProps) {
  const stored = { vehicle: batch.vehicle, ranges: rangesAsText(batch.ranges), model: '' };
  // What was left alone is not sent, so a colleague's change to it stands.
  const check = (values: LoadValues) =>
    checkWithLoad(values, ({ vehicle, ranges }) => {
      const onlyVehicle = vehicle !== stored.vehicle && rangesAsText(ranges) === stored.ranges;
      return checkInput(labelsInput, {
        ...(vehicle !== stored.vehicle && { vehicle }),
        ...(!onlyVehicle && { ranges, replaces: batch.ranges }),
      });
    });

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
