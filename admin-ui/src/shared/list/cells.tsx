import { Box, Link } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import type { Person } from '@contract';
import { formatDateTime } from '@/shared/text/dates';
import { describeLines, describePerson } from '@/shared/text/describe';
import type { ProductQuantity } from '@/shared/text/describe';

/** Under the main text in a table, beside it on a phone's card. */
const Aside = ({ children }: { children: string }) => (
  <Box component="span" sx={{ display: { sm: 'block' }, fontSize: 12, color: 'text.secondary' }}>
    {children}
  </Box>
);

export function TimeCell({ at }: { at: string | null }) {
  const [day, time] = formatDateTime(at).split(' ');
  return (
    <>
      {day} {time && <Aside>{time}</Aside>}
    </>
  );
}

export function PersonCell({ person }: { person: Person | null }) {
  if (!person?.full_name) return describePerson(person);
  return (
    <>
      {person.full_name} <Aside>{person.username}</Aside>
    </>
  );
}

export const LinesCell = ({ lines }: { lines: readonly ProductQuantity[] }) =>
  lines.map((line) => <div key={line.product_type.id}>{describeLines([line])}</div>);

export const OrderLink = ({ order }: { order: { id: number; order_number: string } }) => (
  <Link component={RouterLink} to={`/orders/${order.id}`} sx={{ fontWeight: 500 }}>
    {order.order_number}
  </Link>
);
