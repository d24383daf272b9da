import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { can, fenOf, formatYuan, maySetAmount } from '@contract';
import type { AmountChange, Order, Payment } from '@contract';
import { useShowsMoney } from '@/domain/money/useShowsMoney';
import { useCurrentUser } from '@/shared/api/currentUser';
import { DialogButton } from '@/shared/dialogs/DialogButton';
import { formatDate, formatDateTime, formatDay } from '@/shared/text/dates';
import { displayName } from '@/shared/text/describe';
import { Badge } from '@/shared/ui/badges';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import { Section } from '@/shared/ui/Section';
import { AmountButton, PaymentButton } from './moneyButtons';
import { figuresOfOrder, MoneyFigures } from './MoneyFigures';
import { ReversePaymentDialog } from './ReversePaymentDialog';
import { useOrderMoney } from './useOrderMoney';

interface EntryProps {
  entry: Payment | AmountChange;
  day: string;
  figure: string;
  notes: string;
  children?: ReactNode;
}

const Entry = ({ entry, day, figure, notes, children }: EntryProps) => (
  <Stack
    component="li"
    direction="row"
    sx={{ alignItems: 'center', gap: 1, py: 1, borderTop: 1, borderColor: 'divider' }}
  >
    <Box sx={{ flex: 1, minWidth: 0 }}>
      {day} {entry.label} <strong>{figure}</strong>
      <Typography variant="body2" color="textSecondary" sx={{ whiteSpace: 'pre-line' }}>
        {notes && `${notes} · `}
        {displayName(entry.user)}登记于 {formatDateTime(entry.created_at)}
      </Typography>
    </Box>
    {children}
  </Stack>
);

function AmountEntry({ change }: { change: AmountChange }) {
  const { previous, amount, created_at, reason } = change;
  const figure = `${previous ? `${formatYuan(previous)} → ` : ''}${formatYuan(amount)}`;
  return <Entry entry={change} day={formatDate(created_at)} figure={figure} notes={reason} />;
}

function PaymentEntry({ order, payment }: { order: Order; payment: Payment }) {
  const { paid_on, amount, notes, reversed, reverses_id } = payment;
  const mayReverse = can(useCurrentUser(), 'money.record') && !reversed && reverses_id === null;
  return (
    <Entry entry={payment} day={formatDay(paid_on)} figure={formatYuan(amount)} notes={notes}>
      {reversed && <Badge label="已红冲" tone="neutral" />}
      {mayReverse && (
        <DialogButton
          color="secondary"
          dialog={<ReversePaymentDialog order={order} payment={payment} />}
        >
          红冲
        </DialogButton>
      )}
    </Entry>
  );
}

/**
 * The money section of the order's page. Its entries are listed in the order in which they were
 * made.
 */
export function MoneySection({ order }: { order: Order }) {
  const user = useCurrentUser();
  const isShown = useShowsMoney();
  const query = useOrderMoney(order.id, isShown);
  const money = query.data;
  if (!isShown) return null;
  if (!money) return <LoadFailure query={query} whatFailed="获取金额与收款失败" />;

  const entries = [...money.history, ...money.payments].sort((a, b) => a.id - b.id);
  if (entries.length === 0 && !maySetAmount(user, order)) return null;
  const buttons = (
    <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 1 }}>
      <AmountButton order={order} money={money} />
      {fenOf(money.paid) > 0 && <PaymentButton order={order} isRefund />}
      <PaymentButton order={order} />
    </Stack>
  );
  return (
    <Section title="金额与收款" aside={buttons}>
      {entries.length > 0 && (
        <>
          <MoneyFigures figures={figuresOfOrder(money)} />
          <Box component="ul" aria-label="金额与收款记录" sx={{ p: 0, listStyle: 'none' }}>
            {entries.map((entry) =>
              'paid_on' in entry ? (
                <PaymentEntry key={entry.id} order={order} payment={entry} />
              ) : (
                <AmountEntry key={entry.id} change={entry} />
              ),
            )}
          </Box>
        </>
      )}
    </Section>
  );
}
