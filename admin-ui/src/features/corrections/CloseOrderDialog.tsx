import { Typography } from '@mui/material';
import { checkInput, closeInput, correctionInput } from '@contract';
import { describeLines } from '@/domain/orders/describe';
import type { OrderDialogProps } from '@/domain/orders/orderDialog';
import { hasTypedNumberOf, OrderNumberInput, ReasonInput } from '@/domain/orders/reasonInputs';
import { StepDialog } from '@/domain/orders/StepDialog';
import { MoneyAtEnding } from '@/features/money';
import { WindDown } from './WindDown';

export function CloseOrderDialog({ order }: OrderDialogProps) {
  const isShort = !order.outbound_completed;
  const check = ({ reason }: { reason: string }) =>
    checkInput(isShort ? correctionInput : closeInput, { reason, version: order.version });

  return (
    <StepDialog
      order={order}
      title={isShort ? '提前结案' : '结案'}
      submitLabel="确认结案"
      color={isShort ? 'error' : 'primary'}
      verb="closeOrder"
      success="订单已结案"
      failure="结案失败"
      defaultValues={{ reason: '', order_number: '' }}
      check={check}
      isReady={isShort ? hasTypedNumberOf(order) : undefined}
    >
      {isShort ? (
        <>
          <WindDown order={order} verb="结案" />
          <MoneyAtEnding order={order} ending="close" />
          <ReasonInput example="客户不再需要剩余部分" />
          <OrderNumberInput order={order} />
        </>
      ) : (
        <>
          <Typography>
            {describeLines(order.order_items)}
            已全部出库，没有需要核销的库存。结案后订单不能再修改，仍可登记退货、补传签收单。
          </Typography>
          <ReasonInput optional />
        </>
      )}
    </StepDialog>
  );
}
