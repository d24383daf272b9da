import { can } from '@contract';
import type { Authority } from '@contract';

/**
 * Whether recording progress is this person's main work, so that pages offer it first. The
 * warehouse and admins may record it too, but have those powers in factories that never do.
 */
export const isTracker = (person: Authority): boolean =>
  can(person, 'production.track') && !can(person, 'warehouse.operate');
