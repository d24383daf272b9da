import type { OrderDialogProps } from '@/domain/orders/orderDialog';
import {
  checkReason,
  hasTypedNumberOf,
  OrderNumberInput,
  ReasonInput,
} from '@/domain/orders/reasonInputs';
import { StepDialog } from '@/domain/orders/StepDialog';
import { MoneyAtEnding } from '@/features/money';
import { WindDown } from './WindDown';

export const CancelOrderDialog = ({ order }: OrderDialogProps) => (
  <StepDialog
    order={order}
    title="取消订单"
    submitLabel="确认取消订单"
    cancelLabel="保留订单"
    color="error"
    verb="cancelOrder"
    success="订单已取消"
    failure="取消订单失败"
    defaultValues={{ reason: '', order_number: '' }}
    check={checkReason(order.version)}
    isReady={hasTypedNumberOf(order)}
  >
    <WindDown order={order} verb="取消" />
    <MoneyAtEnding order={order} ending="cancel" />
    <ReasonInput example="客户取消合同" />
    <OrderNumberInput order={order} />
  </StepDialog>
);
