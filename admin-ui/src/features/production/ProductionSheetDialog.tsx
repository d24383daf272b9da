import { checkInput, FILE_MESSAGES, productionSheetInput } from '@contract';
import { useCommand } from '@/shared/api/useCommand';
import { fileInputProblem, withExtras } from '@/shared/form/checks';
import { FileInput } from '@/shared/form/FileInput';
import { FormDialog } from '@/shared/form/FormDialog';
import { NotesInput } from '@/shared/form/inputs';
import { frameFor } from '@/shared/orders/orderDialog';
import type { OrderDialogProps } from '@/shared/orders/orderDialog';
import { OrderSummary } from '@/shared/orders/OrderSummary';

interface Values {
  production_notes: string;
  production_sheet: File | null;
}

export function ProductionSheetDialog(props: OrderDialogProps) {
  const { order, onClose } = props;
  const command = useCommand('uploadProductionSheet', {
    success: '生产面单上传成功，订单已转为待生产',
    failure: '上传生产面单失败',
    onSuccess: onClose,
  });

  const check = ({ production_notes, production_sheet: sheet }: Values) =>
    withExtras(
      checkInput(productionSheetInput, { production_notes, version: order.version }),
      { id: order.id, production_sheet: sheet ?? undefined },
      {
        production_sheet: fileInputProblem(
          'production_sheet',
          sheet,
          FILE_MESSAGES.productionSheetMissing,
        ),
      },
    );

  return (
    <FormDialog
      {...frameFor(props)}
      title="上传生产面单"
      submitLabel="确认上传"
      width="md"
      command={command}
      defaultValues={{ production_notes: '', production_sheet: null }}
      check={check}
    >
      <OrderSummary order={order} files={['order_file', 'technical_cutting_sheet']} />
      <FileInput source="production_sheet" required />
      <NotesInput source="production_notes" label="生产备注" />
    </FormDialog>
  );
}
