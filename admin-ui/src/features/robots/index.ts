import { lazy } from 'react';

export const robots = { name: 'admin/robots', list: lazy(() => import('./RobotList')) };

export { robotVerbs } from './verbs';
