import { Typography } from '@mui/material';
import { checkInput, formatYuan, paymentReversalInput } from '@contract';
import type { CustomerReceipt, Payment } from '@contract';
import { ReasonInput } from '@/domain/orders/reasonInputs';
import { useCommand } from '@/shared/api/useCommand';
import { useClose } from '@/shared/dialogs/useClose';
import { withExtras } from '@/shared/form/checks';
import { FormDialog } from '@/shared/form/FormDialog';
import { formatDay } from '@/shared/text/dates';

export type Voidable = Payment | CustomerReceipt;

interface Props {
  payment: Voidable;
  /** Names the order or the customer that the payment belongs to. */
  whose: string;
}

export default function ReversePaymentDialog({ payment, whose }: Props) {
  const { id, label, paid_on, amount } = payment;
  const orders = 'allocations' in payment ? payment.allocations.length : 0;
  const command = useCommand('reverseReceipt', {
    success: `${label}已红冲`,
    failure: '红冲失败',
    onSuccess: useClose(),
  });
  return (
    <FormDialog
      title={`红冲${label}`}
      subtitle={whose}
      submitLabel="确认红冲"
      color="error"
      command={command}
      defaultValues={{ reason: '' }}
      check={(values) => withExtras(checkInput(paymentReversalInput, values), { id })}
    >
      <Typography>
        {formatDay(paid_on)} 的{label} {formatYuan(amount)}{' '}
        将从那一天起不再计入，也不再列在对账单上，但仍保留记录。
        {orders > 0 && `它分给 ${orders} 个订单的款一并撤回。`}
        红冲只用于登记错的款项。
      </Typography>
      <ReasonInput example="金额或客户登记错了" />
    </FormDialog>
  );
}
