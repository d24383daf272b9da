import type { Colleague } from '@contract';
import { readAll } from '../api/verbs';

export const peopleVerbs = {
  getColleagues: readAll<Colleague>('users/colleagues/'),
};
