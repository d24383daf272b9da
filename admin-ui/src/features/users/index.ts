import { lazy } from 'react';

export const users = { name: 'admin/users', list: lazy(() => import('./UserListPage')) };

export { userVerbs } from './verbs';
