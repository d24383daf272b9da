import { Typography } from '@mui/material';
import { checkInput, closeInput, correctionInput } from '@contract';
import { useCommand } from '@/shared/api/useCommand';
import { withExtras } from '@/shared/form/checks';
import { FormDialog } from '@/shared/form/FormDialog';
import { hasTypedNumberOf, OrderNumberInput, ReasonInput } from '@/shared/form/reasonInputs';
import { frameFor } from '@/shared/orders/orderDialog';
import type { OrderDialogProps } from '@/shared/orders/orderDialog';
import { describeLines } from '@/shared/text/describe';
import { WindDown } from './WindDown';

export function CloseOrderDialog(props: OrderDialogProps) {
  const { order, onClose } = props;
  const isShort = !order.outbound_completed;
  const command = useCommand('closeOrder', {
    success: '订单已结案',
    failure: '结案失败',
    onSuccess: onClose,
  });
  const check = ({ reason }: { reason: string }) =>
    withExtras(
      checkInput(isShort ? correctionInput : closeInput, { reason, version: order.version }),
      { id: order.id },
    );

  return (
    <FormDialog
      {...frameFor(props)}
      title={isShort ? '提前结案' : '结案'}
      submitLabel="确认结案"
      color={isShort ? 'error' : 'primary'}
      command={command}
      defaultValues={{ reason: '', order_number: '' }}
      check={check}
      isReady={isShort ? hasTypedNumberOf(order) : undefined}
    >
      {isShort ? (
        <>
          <WindDown order={order} verb="结案" />
          <ReasonInput example="客户不再需要剩余部分" />
          <OrderNumberInput order={order} />
        </>
      ) : (
        <>
          <Typography>
            {describeLines(order.order_items)}
            已全部出库，没有需要核销的库存。结案后订单不能再修改或上传签收单，只能登记退货。
          </Typography>
          <ReasonInput optional />
        </>
      )}
    </FormDialog>
  );
}
