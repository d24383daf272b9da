import { Box } from '@mui/material';
import { fenOf, formatYuan, yuanOf } from '@contract';
import type { OrderMoney } from '@contract';

/**
 * Shows amounts under their labels. An amount never breaks across lines, though it may be half as
 * wide as a phone.
 */
export const MoneyFigures = ({ figures }: { figures: Record<string, string | null> }) => (
  <Box component="dl" sx={{ display: 'flex', flexWrap: 'wrap', gap: '8px 32px', m: 0 }}>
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

export const figuresOfOrder = ({ amount, paid, outstanding }: OrderMoney) => ({
  合同金额: amount,
  已收: paid,
  ...(outstanding !== null && balanceFigure(outstanding)),
});

/** An approver weighs the customer's whole balance too. */
export const figuresToWeigh = (money: OrderMoney): Record<string, string | null> => ({
  ...figuresOfOrder(money),
  ...(money.customer && balanceFigure(money.customer.balance, `${money.customer.name}全部订单`)),
});
