import { Alert, Button } from '@mui/material';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { canTake, isFinal, onHand, PRODUCTION_STATUSES, stillOwed, sumBy } from '@contract';
import { describeEach } from '@/domain/orders/describe';
import type { OrderDialogProps } from '@/domain/orders/orderDialog';
import { hasTypedNumberOf, OrderNumberInput } from '@/domain/orders/reasonInputs';
import { StepDialog } from '@/domain/orders/StepDialog';
import { CancelOrderDialog, CloseOrderDialog } from '@/features/corrections';
import { MoneyAtEnding } from '@/features/money';
import { useCurrentUser } from '@/shared/api/currentUser';
import { useClose } from '@/shared/dialogs/useClose';

type Props = OrderDialogProps & { onDeleted: () => void };

/**
 * Deleting removes an order from the workshop's lists with no warning, whereas cancelling or
 * closing it warns them.
 */
export function DeleteOrderDialog(props: Props) {
  const { order } = props;
  const [endsInstead, setEndsInstead] = useState(false);
  const canCancel = canTake(useCurrentUser(), 'cancel', order);
  const EndDialog = canCancel ? CancelOrderDialog : CloseOrderDialog;
  if (endsInstead) return <EndDialog order={order} />;

  const isWithWorkshop =
    PRODUCTION_STATUSES.includes(order.status) && sumBy(order.order_items, stillOwed) > 0;
  const ending = canCancel ? '取消订单' : '结案';
  return (
    <DeleteForm {...props}>
      {isWithWorkshop && (
        <Alert severity="warning" role="note">
          订单已交给车间，删除不会通知生产管理员，车间可能继续生产。{ending}
          会提醒车间停工，记录也都保留。
          <Button
            variant="contained"
            size="small"
            sx={{ display: 'flex', mt: 1 }}
            onClick={() => setEndsInstead(true)}
          >
            改为{ending}
          </Button>
        </Alert>
      )}
    </DeleteForm>
  );
}

function DeleteForm({ order, onDeleted, children }: Props & { children: ReactNode }) {
  const close = useClose();
  const stock = isFinal(order) ? '' : describeEach(order, onHand);
  return (
    <StepDialog
      order={order}
      title="删除订单"
      submitLabel="确认删除"
      color="error"
      verb="deleteOrder"
      success="订单删除成功"
      failure="删除订单失败，请稍后重试"
      toastFailure
      onFailure={close}
      onDone={onDeleted}
      defaultValues={{ order_number: '' }}
      check={() => ({ data: {} })}
      isReady={hasTypedNumberOf(order)}
    >
      {children}
      <Alert severity="error" role="note">
        删除后，该订单和它的批次将从所有列表中消失，不能恢复。
        {stock && `仓库中的${stock}将被核销，未通过的出库批次将被撤回。`}
      </Alert>
      <MoneyAtEnding order={order} ending="delete" />
      <OrderNumberInput order={order} autoFocus />
    </StepDialog>
  );
}
