import type {
  AmountInput,
  Balances,
  OrderMoney,
  PaymentActionResult,
  PaymentInput,
  PaymentReversalInput,
  Statement,
  StatementQuery,
} from '@contract';
import { api } from '@/shared/api/api';
import type { CallOptions } from '@/shared/api/api';
import { orderCommand, read } from '@/shared/api/verbs';
import type { ById } from '@/shared/api/verbs';

export const moneyVerbs = {
  getMoneyInUse: read<{ in_use: boolean }>('money/in-use/'),
  getBalances: read<Balances, { customer_id: number }>('reports/balances/'),
  getOrderMoney: ({ id }: ById, options?: CallOptions) =>
    api.get<OrderMoney>(`orders/${id}/money/`, {}, options),
  getStatement: ({ id, ...period }: { id: string } & StatementQuery, options?: CallOptions) =>
    api.get<Statement>(`customers/${id}/statement/`, period, options),

  setAmount: orderCommand<AmountInput, OrderMoney>('put', 'amount'),
  recordPayment: orderCommand<PaymentInput, PaymentActionResult>('post', 'payments'),
  reversePayment: ({ id, ...fields }: ById<PaymentReversalInput>, options?: CallOptions) =>
    api.post<PaymentActionResult>(`orders/payments/${id}/reverse/`, fields, options),
};
