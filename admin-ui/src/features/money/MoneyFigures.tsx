import { Box } from '@mui/material';
import { fenOf, formatYuan, yuanOf } from '@contract';
import type { CustomerMoney, OrderMoney } from '@contract';

/**
 * Shows amounts under their labels. An amount never breaks across lines, though it may be half as
 * wide as a phone.
 */
export const MoneyFigures = ({ figures }: { figures: Record<string, string | null> }) => (
  <Box component="dl" sx={{ display: 'flex', flexWrap: 'wrap', gap: '8px 28px', m: 0 }}>
    {Object.entries(figures).map(([label, yuan]) => (
      <div key={label}>
        <Box component="dt" sx={{ fontSize: 12, color: 'text.secondary' }}>
          {label}
        </Box>
        <Box component="dd" sx={{ m: 0, fontSize: 17, fontWeight: 600, whiteSpace: 'nowrap' }}>
          {yuan === null ? '未填写' : formatYuan(yuan)}
        </Box>
      </div>
    ))}
  </Box>
);

/** A balance below 0 is labelled as an overpayment, since a minus sign could be overlooked. */
export const balanceFigure = (yuan: string, whose = '') =>
  fenOf(yuan) < 0 ? { [`${whose}多收`]: yuanOf(-fenOf(yuan)) } : { [`${whose}未收`]: yuan };

/** A figure that most factories never have takes no room while it is 0. */
export const figureIfAny = (label: string, yuan: string) =>
  fenOf(yuan) > 0 ? { [label]: yuan } : {};

/** Without terms an order is due once it has shipped, which needs no figure of its own. */
export const figuresOfOrder = ({ amount, paid, outstanding, due, instalments }: OrderMoney) => ({
  合同金额: amount,
  已收: paid,
  ...(outstanding !== null && balanceFigure(outstanding)),
  ...(instalments.length > 0 && figureIfAny('其中已到期', due)),
});

/** An approver weighs all that the customer owes too. */
export function figuresToWeigh(money: OrderMoney): Record<string, string | null> {
  const { customer, instalments, last_terms } = money;
  if (!customer) return figuresOfOrder(money);
  const hasTerms = instalments.length > 0 || last_terms !== null;
  return {
    ...figuresOfOrder(money),
    ...balanceFigure(customer.balance, `${customer.name}全部订单`),
    ...(hasTerms && figureIfAny('客户已到期', customer.due)),
    ...figureIfAny('客户预收款', customer.credit),
  };
}

export const figuresOfCustomer = ({ balance, due, credit }: CustomerMoney) => ({
  ...balanceFigure(balance),
  ...figureIfAny('其中已到期', due),
  ...figureIfAny('未分配的预收款', credit),
});
