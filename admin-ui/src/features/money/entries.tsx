import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { formatYuan } from '@contract';
import type { Allocation, AmountChange, Payment } from '@contract';
import { FileLink } from '@/shared/files/FileLink';
import { formatDate, formatDateTime, formatDay } from '@/shared/text/dates';
import { displayName } from '@/shared/text/describe';
import { Badge } from '@/shared/ui/badges';
import { ReverseButton } from './moneyButtons';

export const EntryList = ({ label, children }: { label: string; children: ReactNode }) => (
  <Box component="ul" aria-label={label} sx={{ p: 0, listStyle: 'none' }}>
    {children}
  </Box>
);

interface EntryProps {
  entry: Payment | AmountChange | Allocation;
  day: string;
  figure: string;
  notes?: string[];
  children?: ReactNode;
}

const Entry = ({ entry, day, figure, notes = [], children }: EntryProps) => (
  <Stack
    component="li"
    direction="row"
    sx={{ alignItems: 'center', gap: 1, py: 1, borderTop: 1, borderColor: 'divider' }}
  >
    <Box sx={{ flex: 1, minWidth: 0 }}>
      {day} {entry.label} <strong>{figure}</strong>
      <Typography variant="body2" color="textSecondary" sx={{ whiteSpace: 'pre-line' }}>
        {notes.map((note) => note && `${note} · `)}
        {displayName(entry.user)}登记于 {formatDateTime(entry.created_at)}
      </Typography>
    </Box>
    {'reversed' in entry && entry.reversed && <Badge label="已红冲" tone="neutral" />}
    {children}
  </Stack>
);

export function AmountEntry({ change }: { change: AmountChange }) {
  const { previous, amount, created_at, reason } = change;
  const figure = `${previous ? `${formatYuan(previous)} → ` : ''}${formatYuan(amount)}`;
  return <Entry entry={change} day={formatDate(created_at)} figure={figure} notes={[reason]} />;
}

export const SlipLink = ({ slip, slip_name }: Pick<Payment, 'slip' | 'slip_name'>) =>
  slip && <FileLink label="凭证" url={slip} name={slip_name} />;

export function PaymentEntry({ whose, payment }: { whose: string; payment: Payment }) {
  const { paid_on, amount, account, notes, reversed, reverses_id } = payment;
  return (
    <Entry
      entry={payment}
      day={formatDay(paid_on)}
      figure={formatYuan(amount)}
      notes={[account, notes]}
    >
      <SlipLink {...payment} />
      {!reversed && reverses_id === null && <ReverseButton payment={payment} whose={whose} />}
    </Entry>
  );
}

export const AllocationEntry = ({ allocation }: { allocation: Allocation }) => (
  <Entry
    entry={allocation}
    day={formatDay(allocation.date)}
    figure={formatYuan(allocation.amount)}
  />
);
