import { can, maySetAmount } from '@contract';
import type { Order, OrderMoney } from '@contract';
import { useCurrentUser } from '@/shared/api/currentUser';
import { DialogButton } from '@/shared/dialogs/DialogButton';
import { AmountDialog } from './AmountDialog';
import { PaymentDialog } from './PaymentDialog';

export const AmountButton = ({ order, money }: { order: Order; money: OrderMoney }) =>
  maySetAmount(useCurrentUser(), order) &&
  order.status !== 'cancelled' && (
    <DialogButton dialog={<AmountDialog order={order} />}>
      {money.amount === null ? '填写合同金额' : '修改合同金额'}
    </DialogButton>
  );

export const PaymentButton = ({ order, isRefund = false }: { order: Order; isRefund?: boolean }) =>
  can(useCurrentUser(), 'money.record') && (
    <DialogButton
      variant={isRefund ? 'text' : 'outlined'}
      dialog={<PaymentDialog order={order} isRefund={isRefund} />}
    >
      {isRefund ? '登记退款' : '登记收款'}
    </DialogButton>
  );
