import type { ButtonProps } from '@mui/material';
import { can, fenOf, maySetAmount } from '@contract';
import type { Order, OrderMoney } from '@contract';
import { useCurrentUser } from '@/shared/api/currentUser';
import { DialogButton } from '@/shared/dialogs/DialogButton';
import { lazyDialog } from '@/shared/dialogs/lazyDialog';
import { AmountDialog } from './AmountDialog';
import { movableOnto } from './credit/movable';
import type { PaymentTarget } from './payment/PaymentDialog';
import type { Voidable } from './payment/ReversePaymentDialog';

const PaymentDialog = lazyDialog('登记收款', () => import('./payment/PaymentDialog'));
const ReversePaymentDialog = lazyDialog('红冲', () => import('./payment/ReversePaymentDialog'));
const OrderCreditDialog = lazyDialog('预收款', () => import('./credit/OrderCreditDialog'));

export const useMayRecord = () => can(useCurrentUser(), 'money.record');

/** Whoever may set an order's amount may set its terms too. */
export const useMayPrice = (order: Order) =>
  maySetAmount(useCurrentUser(), order) && order.status !== 'cancelled';

export const AmountButton = ({ order, money }: { order: Order; money: OrderMoney }) =>
  useMayPrice(order) && (
    <DialogButton dialog={<AmountDialog order={order} />}>
      {money.amount === null ? '填写合同金额' : '修改合同金额'}
    </DialogButton>
  );

type PaymentProps = PaymentTarget & { isRefund?: boolean } & Pick<ButtonProps, 'variant'>;

export const PaymentButton = ({ variant, ...dialog }: PaymentProps) =>
  useMayRecord() && (
    <DialogButton
      variant={variant ?? (dialog.isRefund ? 'text' : 'outlined')}
      dialog={<PaymentDialog {...dialog} />}
    >
      {dialog.isRefund ? '登记退款' : '登记收款'}
    </DialogButton>
  );

export const ReverseButton = (dialog: { payment: Voidable; whose: string }) =>
  useMayRecord() && (
    <DialogButton color="secondary" dialog={<ReversePaymentDialog {...dialog} />}>
      红冲
    </DialogButton>
  );

interface CreditProps {
  orderId: number;
  money: OrderMoney;
}

export const ApplyCreditButton = ({ orderId, money }: CreditProps) =>
  useMayRecord() &&
  movableOnto(money) > 0 && (
    <DialogButton dialog={<OrderCreditDialog orderId={orderId} />}>用预收款抵付</DialogButton>
  );

/** It is offered for money that came from the account, or that the order no longer needs. */
export const ReturnCreditButton = ({ orderId, money }: CreditProps) =>
  useMayRecord() &&
  money.customer !== null &&
  fenOf(money.paid) > 0 &&
  (fenOf(money.allocated) > 0 || fenOf(money.outstanding ?? '0') < 0) && (
    <DialogButton dialog={<OrderCreditDialog orderId={orderId} isBack />}>转为预收款</DialogButton>
  );
