import { createContext, useContext } from 'react';
import { useCurrentUser } from '@/shared/api/currentUser';
import { accessTo } from './access';
import type { Page } from './page';

/** The pages of all features. `app/` provides them, since no feature may import all the others. */
export const PagesContext = createContext<Page[]>([]);

/** Tells whether a link would lead this user to a page, rather than to a refusal or a 404. */
export function useCanOpen() {
  const user = useCurrentUser();
  const { canOpen } = accessTo(useContext(PagesContext));
  return (link: string) => canOpen(user, link);
}
