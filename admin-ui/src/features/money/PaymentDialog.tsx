import { checkInput, fenOf, overRefundMessage, paymentInput, yuanOf } from '@contract';
import type { Checked, OrderMoney, PaymentInput } from '@contract';
import type { OrderDialogProps } from '@/domain/orders/orderDialog';
import { StepDialog } from '@/domain/orders/StepDialog';
import { DayInput } from '@/shared/form/DayInput';
import { NotesInput } from '@/shared/form/inputs';
import { factoryDay } from '@/shared/text/dates';
import { figuresOfOrder, MoneyFigures } from './MoneyFigures';
import { MoneyInput } from './MoneyInput';
import { doubtAbout } from './payment-doubts';
import { useOrderMoney } from './useOrderMoney';

type Values = { amount: string | null; paid_on: string; notes: string | null };

/**
 * Payments and refunds are both typed with no sign, so that a stray minus cannot turn one into the
 * other.
 */
function checkPayment(
  values: Values,
  isRefund: boolean,
  money?: OrderMoney,
): Checked<PaymentInput> {
  const checked = checkInput(paymentInput, values);
  if (checked.errors) return checked;
  const fen = fenOf(checked.data.amount);
  if (fen < 0)
    return { errors: { amount: isRefund ? '退款金额不用写负号' : '退款请用“登记退款”' } };
  if (!values.paid_on) return { errors: { paid_on: '请填写日期' } };
  if (isRefund && money && fen > fenOf(money.paid)) {
    return { errors: { amount: overRefundMessage(money.paid) } };
  }
  return { data: { ...checked.data, amount: yuanOf(isRefund ? -fen : fen) } };
}

export function PaymentDialog({ order, isRefund }: OrderDialogProps & { isRefund: boolean }) {
  const { data: money } = useOrderMoney(order.id);
  const kind = isRefund ? '退款' : '收款';
  const check = (values: Values) => checkPayment(values, isRefund, money);
  const doubt = (values: Values) => {
    const { data } = check(values);
    return data && doubtAbout(data, order, money);
  };

  return (
    <StepDialog<Values, 'recordPayment'>
      order={order}
      title={`登记${kind}`}
      submitLabel={`确认${kind}`}
      verb="recordPayment"
      success={`${kind}已登记`}
      failure={`登记${kind}失败`}
      defaultValues={{ amount: '', paid_on: factoryDay(), notes: '' }}
      check={check}
      doubt={doubt}
    >
      {money && <MoneyFigures figures={figuresOfOrder(money)} />}
      <MoneyInput source="amount" label={`${kind}金额`} isRequired autoFocus />
      <DayInput source="paid_on" label={`${kind}日期`} />
      <NotesInput source="notes" label="备注" placeholder="例如：银行转账，尾号 6688" />
    </StepDialog>
  );
}
