import { Reflector } from '@nestjs/core';
import type { Capability } from '@contract';

export interface Access {
  /** One of these capabilities, any signed-in user, or anyone at all. */
  who: Capability[] | 'signed-in' | 'public';
  /** Open to a user who must still change their password. */
  beforePasswordChange?: boolean;
}

/** The guard refuses a route that has none. */
export const AccessRule = Reflector.createDecorator<Access>();

export const Public = () => AccessRule({ who: 'public' });

export const SignedIn = (options?: { beforePasswordChange: true }) =>
  AccessRule({ who: 'signed-in', ...options });

export const Allow = (...capabilities: Capability[]) => AccessRule({ who: capabilities });
