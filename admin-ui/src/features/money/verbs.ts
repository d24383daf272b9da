import type {
  AllocationsInput,
  AmountInput,
  BankAccounts,
  CustomerMoney,
  CustomerReceipt,
  OpeningBalanceInput,
  OrderMoney,
  OrdersFigures,
  Page,
  PaymentActionResult,
  PaymentInput,
  PaymentReversalInput,
  ReceiptActionResult,
  ReceiptInput,
  Statement,
  TermsInput,
} from '@contract';
import { orderCommand } from '@/domain/api/commands';
import { api } from '@/shared/api/api';
import type { CallOptions } from '@/shared/api/api';
import { commandsUnder, read, write } from '@/shared/api/verbs';
import type { ById } from '@/shared/api/verbs';
import type { Period } from '@/shared/text/periods';

const customerCommand = commandsUnder<CustomerMoney>('customers');

export const moneyVerbs = {
  getMoneyInUse: read<{ in_use: boolean }>('money/in-use/'),
  getBankAccounts: read<BankAccounts>('money/accounts/'),
  getOrderMoney: read<OrderMoney, ById>('orders/:id/money/'),
  getOrderFigures: ({ ids }: { ids: number[] }, options?: CallOptions) =>
    api.get<OrdersFigures>(`money/orders/?id=${ids.join('&id=')}`, {}, options),
  getCustomerMoney: read<CustomerMoney, ById>('customers/:id/money/'),
  getCustomerReceipts: read<Page<CustomerReceipt>, ById<{ page_size: number }>>(
    'customers/:id/receipts/',
  ),
  getStatement: read<Statement, { id: string } & Period>('customers/:id/statement/'),

  setAmount: orderCommand<AmountInput, OrderMoney>('put', 'amount'),
  setTerms: orderCommand<TermsInput, OrderMoney>('put', 'terms'),
  recordPayment: orderCommand<PaymentInput, PaymentActionResult>('post', 'payments'),
  recordReceipt: customerCommand<ReceiptInput, ReceiptActionResult>('post', 'receipts'),
  moveCredit: customerCommand<AllocationsInput>('post', 'allocations'),
  setOpeningBalance: customerCommand<OpeningBalanceInput>('put', 'opening-balance'),
  /** This voids an order's own payment too. */
  reverseReceipt: write<ById<PaymentReversalInput>, ReceiptActionResult>(
    'post',
    'customers/receipts/:id/reverse/',
  ),
};
