import { WORKFLOW } from '@contract';
import type { Action } from '@contract';
import { Allow } from '@api/platform/http/access';

/** Opens a route to those whom the workflow table allows any of these actions. */
export const AllowTo = (...actions: Action[]) =>
  Allow(...actions.map((action) => WORKFLOW[action].capability));
