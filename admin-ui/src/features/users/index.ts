import { lazy } from 'react';

export const users = { name: 'admin/users', list: lazy(() => import('./UserList')) };

export { userVerbs } from './verbs';
