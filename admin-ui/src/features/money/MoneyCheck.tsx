import { Box, Stack, Typography } from '@mui/material';
import { describeInstalment, fenOf, percentOf, stockTotals } from '@contract';
import type { Order, OrderMoney, OutboundBatch } from '@contract';
import { useShowsMoney } from '@/domain/money/useShowsMoney';
import { TONE_COLORS } from '@/shared/theme/palette';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import { Loading } from '@/shared/ui/Loading';
import { Section } from '@/shared/ui/Section';
import { AmountButton, ApplyCreditButton, PaymentButton } from './moneyButtons';
import { figuresToWeigh, MoneyFigures } from './MoneyFigures';
import { LastTermsOffer } from './terms/LastTermsOffer';
import { useOrderMoney } from './useOrderMoney';

interface Props {
  order: Order;
  /** The truck that is being approved. */
  batch?: OutboundBatch;
}

/** Doors have no unit prices here, so what has shipped is a share of the quantity. */
export function Shares({ order, batch, money }: Props & { money: OrderMoney }) {
  const { quantity, outbound_quantity } = stockTotals(order.order_items);
  const isApproved =
    batch &&
    order.outbound_batches.some(
      ({ id, approval_status }) => id === batch.id && approval_status === 'approved',
    );
  const leaving = batch && !isApproved ? batch.quantity : 0;
  const shipped = percentOf(outbound_quantity + leaving, quantity);
  const amount = fenOf(money.amount ?? '0');
  const paid = amount > 0 ? percentOf(fenOf(money.paid), amount) : undefined;
  const isAhead = paid !== undefined && shipped > paid;
  const words = [
    batch && `连同本批将发出 ${shipped}%（按数量）`,
    paid !== undefined && `已收款 ${paid}%`,
    isAhead && '发货比收款多',
  ];
  const warning = { color: TONE_COLORS.waiting.text, fontWeight: 600 };
  return (
    words.some(Boolean) && <Box sx={isAhead ? warning : {}}>{words.filter(Boolean).join('，')}</Box>
  );
}

/** What an approver weighs: this order's money, and the customer's whole balance. It blocks nothing. */
export function MoneyCheck({ order, batch }: Props) {
  const isShown = useShowsMoney();
  const query = useOrderMoney(order.id, isShown);
  const money = query.data;
  if (!isShown) return null;
  const failure = (
    <LoadFailure query={query} whatFailed="获取金额与收款失败" stale={Boolean(money)} />
  );
  if (!money) return query.error ? failure : <Loading />;

  const buttons = (
    <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 1 }}>
      {money.amount === null && <AmountButton order={order} money={money} />}
      <ApplyCreditButton orderId={order.id} money={money} />
      <PaymentButton order={order} />
    </Stack>
  );
  return (
    <Section title="金额与收款" aside={buttons}>
      {failure}
      <MoneyFigures figures={figuresToWeigh(money)} />
      <Shares order={order} batch={batch} money={money} />
      {money.instalments.length > 0 && (
        <Typography variant="body2" color="textSecondary">
          付款条件：{money.instalments.map(describeInstalment).join('，')}
        </Typography>
      )}
      {!batch && <LastTermsOffer order={order} money={money} />}
    </Section>
  );
}
