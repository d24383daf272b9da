import { Box } from '@mui/material';
import type { Person } from '@contract';
import { formatDateTime } from '@/shared/text/dates';
import { describePerson } from '@/shared/text/describe';
import { Col } from './Col';
import type { ColProps } from './Col';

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

type FieldProps = Pick<ColProps<never>, 'label' | 'sortable'> & { source: string };

export const TimeCol = (props: FieldProps) => (
  <Col<Record<string, string | null>>
    {...props}
    render={(row) => <TimeCell at={row[props.source] ?? null} />}
  />
);

export const PersonCol = (props: FieldProps) => (
  <Col<Record<string, Person | null>>
    {...props}
    render={(row) => <PersonCell person={row[props.source] ?? null} />}
  />
);
