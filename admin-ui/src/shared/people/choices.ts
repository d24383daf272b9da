import { displayName } from '@contract';
import type { Colleague, Person } from '@contract';
import { describePerson } from '@/shared/text/describe';

const hasNamesake = (person: Person, others: readonly Person[]) =>
  others.some((other) => other.id !== person.id && displayName(other) === displayName(person));

/** A name, with the username if somebody else has that name too. */
export const nameAmong = (person: Person, others: readonly Person[]) =>
  hasNamesake(person, others) ? describePerson(person) : displayName(person);

/**
 * Each choice shows the person's roles, to help find "the technician". People who share a name also
 * show their username.
 */
export const asChoices = (colleagues: Colleague[]) =>
  colleagues.map((colleague) => {
    const username = hasNamesake(colleague, colleagues) ? `${colleague.username}，` : '';
    const roles = colleague.role_display_names.join('、');
    return { id: colleague.id, name: `${displayName(colleague)}（${username}${roles}）` };
  });
