import type { Person } from './answers';

export const displayName = (person: Person): string => person.full_name || person.username;
