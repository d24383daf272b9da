import { checkInput, FILE_MESSAGES, productionSheetInput } from '@contract';
import { FileInput } from '@/domain/orders/FileInput';
import type { OrderDialogProps } from '@/domain/orders/orderDialog';
import { OrderSummary } from '@/domain/orders/OrderSummary';
import { StepDialog } from '@/domain/orders/StepDialog';
import { withFile } from '@/domain/orders/withFile';
import { NotesInput } from '@/shared/form/inputs';

interface Values {
  production_notes: string;
  production_sheet: File | null;
}

export function ProductionSheetDialog({ order }: OrderDialogProps) {
  const check = ({ production_notes, production_sheet: sheet }: Values) =>
    withFile(
      checkInput(productionSheetInput, { production_notes, version: order.version }),
      'production_sheet',
      sheet,
      FILE_MESSAGES.productionSheetMissing,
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
      defaultValues={{ production_notes: '', production_sheet: null }}
      check={check}
    >
      <OrderSummary order={order} files={['order_file', 'technical_cutting_sheet']} />
      <FileInput source="production_sheet" required />
      <NotesInput source="production_notes" label="生产备注" />
    </StepDialog>
  );
}
