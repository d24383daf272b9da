import type { Person } from '@contract';
import { formatDateTime } from '@/shared/text/dates';
import { describePerson } from '@/shared/text/describe';
import { COLORS } from '@/shared/theme/palette';
import { useIsPhone } from '@/shared/ui/useIsPhone';
import { Col } from './Col';
import type { ColProps } from './Col';

/** Under the main text in a table. On a phone's card it is beside it, or left out. */
function Aside({ children, onPhone }: { children: string; onPhone?: 'none' }) {
  const display = useIsPhone() ? onPhone : 'block';
  return <span style={{ display, fontSize: 12, color: COLORS.muted }}>{children}</span>;
}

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
      {person.full_name} <Aside onPhone="none">{person.username}</Aside>
    </>
  );
}

type FieldProps = Pick<ColProps<never>, 'label' | 'sortable' | 'card'> & { source: string };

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
