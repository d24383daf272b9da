import { checkInput, FILE_MESSAGES, productionSheetInput } from '@contract';
import { LaterSheetInput, withLaterSheet } from '@/domain/orders/LaterSheetInput';
import type { LaterSheetValues } from '@/domain/orders/LaterSheetInput';
import type { OrderDialogProps } from '@/domain/orders/orderDialog';
import { OrderSummary } from '@/domain/orders/OrderSummary';
import { StepDialog } from '@/domain/orders/StepDialog';
import { NotesInput } from '@/shared/form/inputs';

const SHEET = 'production_sheet';

type Values = LaterSheetValues<typeof SHEET> & { production_notes: string };

export function ProductionSheetDialog({ order }: OrderDialogProps) {
  const check = ({ production_notes, ...values }: Values) =>
    withLaterSheet(
      checkInput(productionSheetInput, { production_notes, version: order.version }),
      { order, field: SHEET, missing: FILE_MESSAGES.productionSheetMissing },
      values,
    );

  return (
    <StepDialog
      order={order}
      title="上传生产面单"
      submitLabel="确认上传"
      width="md"
      verb="uploadProductionSheet"
      success="生产面单上传成功，订单已转为待生产"
      failure="上传生产面单失败"
      defaultValues={{ production_notes: '', [SHEET]: null, reuse_sheet: false }}
      check={check}
    >
      <OrderSummary order={order} files={['order_file', 'technical_cutting_sheet']} />
      <LaterSheetInput order={order} field={SHEET} />
      <NotesInput source="production_notes" label="生产备注" />
    </StepDialog>
  );
}
