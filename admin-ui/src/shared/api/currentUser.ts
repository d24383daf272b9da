import { createContext, useContext } from 'react';
import type { CurrentUser } from '@contract';

export const CurrentUserContext = createContext<CurrentUser | null>(null);

/** The signed-in user. Every page behind the sign-in has one. */
export function useCurrentUser(): CurrentUser {
  const user = useContext(CurrentUserContext);
  if (!user) throw new Error('useCurrentUser is only for pages behind the sign-in');
  return user;
}
