import { z } from 'zod';
import { blankAsAbsent, resourceQuery, searchText } from '../common';
import { ACCOUNT_EVENT_TYPES } from './types';

export const accountEventQuery = resourceQuery(
  { q: searchText, type: blankAsAbsent(z.enum(ACCOUNT_EVENT_TYPES, '记录类型无效')) },
  ['id', 'created_at'],
);
export type AccountEventQuery = z.output<typeof accountEventQuery>;
