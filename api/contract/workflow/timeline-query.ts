import { z } from 'zod';
import { oneOrMany, pageQuery, sortingBy } from '../common';
import { EVENT_TYPES } from './events';

export const timelineQuery = pageQuery.extend({
  /** Keeps only the events of these types. */
  type: oneOrMany(z.enum(EVENT_TYPES, '事件类型无效')),
  /** `DESC` puts the newest first. */
  order: sortingBy(['id']).order,
});
export type TimelineQuery = z.output<typeof timelineQuery>;
