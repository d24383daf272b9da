import { useCommand } from '@/shared/api/useCommand';
import { FormDialog } from '@/shared/form/FormDialog';
import { checkReason, hasTypedNumberOf, OrderNumberInput, ReasonInput } from '@/shared/form/reasonInputs';
import { frameFor } from '@/shared/orders/orderDialog';
import type { OrderDialogProps } from '@/shared/orders/orderDialog';
import { WindDown } from './WindDown';

export function CancelOrderDialog(props: OrderDialogProps) {
  const { order, onClose } = props;
  const command = useCommand('cancelOrder', {
    success: '订单已取消',
    failure: '取消订单失败',
    onSuccess: onClose,
  });
  return (
    <FormDialog
      {...frameFor(props)}
      title="取消订单"
      submitLabel="确认取消订单"
      cancelLabel="保留订单"
      color="error"
      command={command}
      defaultValues={{ reason: '', order_number: '' }}
      check={checkReason(order.id, order.version)}
      isReady={hasTypedNumberOf(order)}
    >
      <WindDown order={order} verb="取消" />
      <ReasonInput example="客户取消合同" />
      <OrderNumberInput order={order} />
    </FormDialog>
  );
}
