import type { Person } from './answers';

export const displayName = (person: Omit<Person, 'id'>): string =>
  person.full_name || person.username;
