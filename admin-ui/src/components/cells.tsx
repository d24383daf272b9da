import { Box, Link } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import { describeQuantities, UNIT } from '@contract';
import type { Person, ProductType } from '@contract';
import { formatDateTime } from './dates';

type Line = { product_type: ProductType; quantity: number };

export const withUnit = (quantity: number) => `${quantity} ${UNIT}`;

export const describeLines = (lines: readonly Line[]) =>
  describeQuantities(
    lines.map(({ product_type, quantity }) => ({ label: product_type.display_name, quantity })),
  );

/** Reads `王芳（wangfang）`: two people may share a name, but never a username. */
export function describePerson(person: Person | null): string {
  if (!person) return '-';
  return person.full_name ? `${person.full_name}（${person.username}）` : person.username;
}

/** Who did something, and when. */
export const describeDeed = (person: Person | null, at: string | null) =>
  `${describePerson(person)} · ${formatDateTime(at)}`;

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

export const LinesCell = ({ lines }: { lines: readonly Line[] }) =>
  lines.map((line) => <div key={line.product_type.id}>{describeLines([line])}</div>);

export const OrderLink = ({ order }: { order: { id: number; order_number: string } }) => (
  <Link component={RouterLink} to={`/orders/${order.id}`} sx={{ fontWeight: 500 }}>
    {order.order_number}
  </Link>
);
