import { Alert, Box } from '@mui/material';
import { DELETION_WOULD_CLEAR_DEBT, fenOf, formatYuan, percentOf, stockTotals } from '@contract';
import type { Order, OrderMoney } from '@contract';
import { useShowsMoney } from '@/domain/money/useShowsMoney';
import { AmountButton } from './moneyButtons';
import { useOrderMoney } from './useOrderMoney';

type Ending = 'close' | 'cancel' | 'delete';

function consequence(ending: Ending, order: Order, { amount, paid, customer }: OrderMoney): string {
  const contract = amount && fenOf(amount) > 0 ? `合同金额 ${formatYuan(amount)}` : '';
  const received = fenOf(paid) > 0 ? `已收的 ${formatYuan(paid)}` : '';
  const { quantity, outbound_quantity } = stockTotals(order.order_items);
  if (ending === 'close') {
    const shipped = percentOf(outbound_quantity, quantity);
    return (
      contract &&
      `按数量只发出了 ${shipped}%，结案后仍按${contract} 对账。如按实际发货结算，请修改金额，结案后也可以改。`
    );
  }
  if (ending === 'delete' && received) return `${received} 退款或红冲之前，不能删除该订单。`;
  if (ending === 'delete' && contract && outbound_quantity > 0)
    return `${DELETION_WOULD_CLEAR_DEBT}。`;
  return (
    (contract && `${contract} 从今天起按 0 计。`) +
    (received &&
      `${received} 仍记在该订单上，退给客户后请登记退款${customer ? '，也可以转为预收款' : ''}。`)
  );
}

/** What ending an order does to its money, if it has any. */
export function MoneyAtEnding({ order, ending }: { order: Order; ending: Ending }) {
  const isShown = useShowsMoney();
  const { data: money } = useOrderMoney(order.id, isShown);
  const sentence = isShown && money && consequence(ending, order, money);
  if (!sentence) return null;
  return (
    <Alert severity="info" role="note">
      {sentence}
      {ending === 'close' && (
        <Box sx={{ ml: -0.5 }}>
          <AmountButton order={order} money={money} />
        </Box>
      )}
    </Alert>
  );
}
