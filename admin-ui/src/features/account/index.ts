import { lazy } from 'react';

export const ForcedPasswordPage = lazy(() => import('./ForcedPasswordPage'));
export const ProfilePage = lazy(() => import('./ProfilePage'));
export const SettingsPage = lazy(() => import('./SettingsPage'));

export { accountVerbs } from './verbs';
