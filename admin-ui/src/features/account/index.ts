import { lazy } from 'react';
import { SIGNED_IN } from '@/domain/pages/page';
import type { Page } from '@/domain/pages/page';
import { PATHS } from '@/domain/pages/paths';
import { accountVerbs } from './verbs';

const pages: Page[] = [
  {
    path: PATHS.profile,
    requires: SIGNED_IN,
    component: lazy(() => import('./ProfilePage')),
  },
  {
    path: PATHS.settings,
    requires: SIGNED_IN,
    component: lazy(() => import('./SettingsPage')),
  },
];

export const account = { pages, verbs: accountVerbs };

export const ForcedPasswordPage = lazy(() => import('./ForcedPasswordPage'));
