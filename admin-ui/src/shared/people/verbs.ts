import type { Colleague } from '@contract';
import { getAllPages } from '../api/api';
import type { CallOptions } from '../api/api';

export const peopleVerbs = {
  getColleagues: (_: undefined, options?: CallOptions) =>
    getAllPages<Colleague>('users/colleagues/', options),
};
