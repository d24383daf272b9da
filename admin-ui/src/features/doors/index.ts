import { lazy } from 'react';

export const ScheduleDialog = lazy(() => import('./editor/ScheduleDialog'));
export const ScheduleDifferences = lazy(() => import('./ScheduleDifferences'));
export const ScheduleSection = lazy(() => import('./show/ScheduleSection'));

export { byBuilding } from './byBuilding';
export { typeLabels } from './typeLabels';
