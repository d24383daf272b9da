import { EVENT_TYPE, EVENT_TYPES } from '../workflow';
import type { EventType } from '../workflow';

/**
 * No robot announces these. An import, a hand-over or a tracker's round would flood a group, and
 * the others always come with a fuller event, or after one.
 */
const NEVER_ANNOUNCED: EventType[] = [
  'imported',
  'import_filled',
  'handed_over',
  'progress_recorded',
  'risk_acknowledged',
  'order_placement_pending',
  'written_off',
  'change_lapsed',
];

/** The timeline events that a robot may announce. */
export const ROBOT_EVENTS = EVENT_TYPES.filter((type) => !NEVER_ANNOUNCED.includes(type));

/** Of the comments, only those that mention somebody are announced. */
export const robotEventLabel = (type: EventType): string =>
  type === 'commented' ? '留言提醒同事' : EVENT_TYPE[type].label;
