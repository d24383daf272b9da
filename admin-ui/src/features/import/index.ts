import { lazy } from 'react';

export const ImportPage = lazy(() => import('./ImportPage'));

export { importVerbs } from './verbs';
