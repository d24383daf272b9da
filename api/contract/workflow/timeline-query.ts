import { z } from 'zod';
import { blankAsAbsent, pageQuery } from '../common';
import { EVENT_TYPES } from './events';

export const timelineQuery = pageQuery.extend({
  /** Event types, separated by commas. Without it, every event is listed. */
  type: blankAsAbsent(
    z
      .string('事件类型无效')
      .transform((text) => [...new Set(text.split(','))])
      .pipe(z.array(z.enum(EVENT_TYPES, '事件类型无效'))),
  ),
});
export type TimelineQuery = z.output<typeof timelineQuery>;
