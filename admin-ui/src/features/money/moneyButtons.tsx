import { Stack } from '@mui/material';
import type { ButtonProps } from '@mui/material';
import type { ReactNode } from 'react';
import { can, fenOf, maySetAmount } from '@contract';
import type { Order, OrderMoney } from '@contract';
import { useCurrentUser } from '@/shared/api/currentUser';
import { DialogButton } from '@/shared/dialogs/DialogButton';
import { lazyDialog } from '@/shared/dialogs/lazyDialog';
import { AmountDialog } from './AmountDialog';
import { movableOnto, overpaidOf } from './credit/movable';
import type { PaymentTarget } from './payment/PaymentDialog';
import type { Voidable } from './payment/ReversePaymentDialog';
import type { Payer } from './useMoneyAsShown';

const PaymentDialog = lazyDialog('登记收款', () => import('./payment/PaymentDialog'));
const ReversePaymentDialog = lazyDialog('红冲', () => import('./payment/ReversePaymentDialog'));
const OrderCreditDialog = lazyDialog('预收款', () => import('./credit/OrderCreditDialog'));
const OpeningBalanceDialog = lazyDialog('期初欠款', () => import('./OpeningBalanceDialog'));

/** A card's lesser buttons, whose words line up with its text. It takes no room if there are none. */
export const ButtonRow = ({ children }: { children: ReactNode }) => (
  <Stack
    direction="row"
    sx={{ flexWrap: 'wrap', columnGap: 0.5, '&&': { mx: '-5px' }, '&:empty': { display: 'none' } }}
  >
    {children}
  </Stack>
);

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

export const OpeningBalanceButton = ({ customer, ...button }: { customer: Payer } & ButtonProps) =>
  useMayRecord() && (
    <DialogButton {...button} dialog={<OpeningBalanceDialog customer={customer} />}>
      期初欠款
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

/** It is offered for money that came from credit, or that the order no longer needs. */
export function ReturnCreditButton({ order, money }: { order: Order; money: OrderMoney }) {
  const mayRecord = useMayRecord();
  const awaitsAmount = money.amount === null && order.status !== 'cancelled';
  const isSpare = fenOf(money.allocated) > 0 || (overpaidOf(money) > 0 && !awaitsAmount);
  if (!mayRecord || !money.customer || fenOf(money.paid) <= 0 || !isSpare) return null;
  return (
    <DialogButton dialog={<OrderCreditDialog orderId={order.id} isBack />}>转为预收款</DialogButton>
  );
}
