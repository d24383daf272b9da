import { displayName } from '@contract';
import type { Person } from '@contract';
import { formatDateTime } from './dates';

/** Reads `王芳（wangfang）`: two people may share a name, but never a username. */
export function describePerson(person: Person | null): string {
  if (!person) return '-';
  return person.full_name ? `${person.full_name}（${person.username}）` : person.username;
}

/** Who did something, and when. */
export const describeDeed = (person: Person | null, at: string | null) =>
  `${describePerson(person)} · ${formatDateTime(at)}`;

export { displayName };
