import { lazy } from 'react';

export const robots = { name: 'admin/robots', list: lazy(() => import('./RobotListPage')) };

export { robotVerbs } from './verbs';
