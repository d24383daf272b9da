import type {
  AmountInput,
  Balances,
  OrderMoney,
  PaymentActionResult,
  PaymentInput,
  PaymentReversalInput,
  Statement,
} from '@contract';
import { orderCommand } from '@/domain/api/commands';
import { read, write } from '@/shared/api/verbs';
import type { ById } from '@/shared/api/verbs';
import type { Period } from '@/shared/text/periods';

export const moneyVerbs = {
  getMoneyInUse: read<{ in_use: boolean }>('money/in-use/'),
  getBalances: read<Balances, { customer_id: number }>('reports/balances/'),
  getOrderMoney: read<OrderMoney, ById>('orders/:id/money/'),
  getStatement: read<Statement, { id: string } & Period>('customers/:id/statement/'),

  setAmount: orderCommand<AmountInput, OrderMoney>('put', 'amount'),
  recordPayment: orderCommand<PaymentInput, PaymentActionResult>('post', 'payments'),
  reversePayment: write<ById<PaymentReversalInput>, PaymentActionResult>(
    'post',
    'orders/payments/:id/reverse/',
  ),
};
