import { Alert } from '@mui/material';
import { isFinal, onHand, sumBy } from '@contract';
import { MoneyAtEnding } from '@/features/money';
import { useCommand } from '@/shared/api/useCommand';
import { FormDialog } from '@/shared/form/FormDialog';
import { hasTypedNumberOf, OrderNumberInput } from '@/shared/form/reasonInputs';
import { frameFor } from '@/shared/orders/orderDialog';
import type { OrderDialogProps } from '@/shared/orders/orderDialog';
import { withUnit } from '@/shared/text/describe';

export function DeleteOrderDialog(props: OrderDialogProps & { onDeleted: () => void }) {
  const { order, onClose, onDeleted } = props;
  const stock = isFinal(order) ? 0 : sumBy(order.order_items, onHand);
  const command = useCommand('deleteOrder', {
    success: '订单删除成功',
    failure: '删除订单失败，请稍后重试',
    toastFailure: true,
    onFailure: onClose,
    onSuccess: () => {
      onClose();
      onDeleted();
    },
  });

  return (
    <FormDialog<{ order_number: string | null }, { id: number }>
      {...frameFor(props)}
      title="删除订单"
      submitLabel="确认删除"
      color="error"
      command={command}
      defaultValues={{ order_number: '' }}
      check={() => ({ data: { id: order.id } })}
      isReady={hasTypedNumberOf(order)}
    >
      <Alert severity="error" role="note">
        删除后，该订单和它的批次将从所有列表中消失，不能恢复。
        {stock > 0 && `仓库中的 ${withUnit(stock)}将被核销，未通过的出库批次将被撤回。`}
      </Alert>
      <MoneyAtEnding order={order} ending="delete" />
      <OrderNumberInput order={order} autoFocus />
    </FormDialog>
  );
}
