import { lazy } from 'react';

export const accountEvents = {
  name: 'admin/account-events',
  list: lazy(() => import('./AccountEventList')),
};
