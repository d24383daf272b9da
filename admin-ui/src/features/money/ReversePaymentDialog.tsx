import { Typography } from '@mui/material';
import { checkInput, formatYuan, paymentReversalInput } from '@contract';
import type { Payment } from '@contract';
import type { OrderDialogProps } from '@/domain/orders/orderDialog';
import { ReasonInput } from '@/domain/orders/reasonInputs';
import { StepDialog } from '@/domain/orders/StepDialog';
import { formatDay } from '@/shared/text/dates';

export function ReversePaymentDialog({
  payment,
  ...props
}: OrderDialogProps & { payment: Payment }) {
  const { id, label, paid_on, amount } = payment;
  return (
    <StepDialog
      {...props}
      batch={{ id }}
      title={`红冲${label}`}
      submitLabel="确认红冲"
      color="error"
      verb="reversePayment"
      success={`${label}已红冲`}
      failure="红冲失败"
      defaultValues={{ reason: '' }}
      check={(values) => checkInput(paymentReversalInput, values)}
    >
      <Typography>
        {formatDay(paid_on)} 的{label} {formatYuan(amount)}{' '}
        将从那一天起不再计入，也不再列在对账单上；订单里仍保留记录。红冲只用于登记错的款项。
      </Typography>
      <ReasonInput example="登记到了别的订单上" />
    </StepDialog>
  );
}
