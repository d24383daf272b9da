import type { OrderSummary } from '@contract';
import { StepDialog } from '@/domain/orders/StepDialog';
import { factoryDay } from '@/shared/text/dates';
import { checkProgress, valuesOf } from './progress-values';
import type { ProgressValues } from './progress-values';
import { ProgressInputs } from './ProgressInputs';

export function RecordProgressDialog({ order }: { order: OrderSummary }) {
  const shown = valuesOf(order.progress);
  return (
    <StepDialog<ProgressValues, 'recordProgress'>
      verb="recordProgress"
      order={order}
      title="登记进度"
      submitLabel="登记"
      success="进度已登记"
      failure="登记进度失败"
      defaultValues={shown}
      check={(values) => checkProgress(values, shown, factoryDay())}
    >
      <ProgressInputs />
    </StepDialog>
  );
}
