import { lazy } from 'react';

export const roles = { name: 'admin/roles', list: lazy(() => import('./RoleList')) };
