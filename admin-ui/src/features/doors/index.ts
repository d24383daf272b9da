import { lazyDialog } from '@/shared/dialogs/lazyDialog';
import { lazyPart } from '@/shared/ui/lazyPart';
import { doorVerbs } from './verbs';

export const doors = { verbs: doorVerbs };

export const RecountDialog = lazyDialog('盘点明细', () => import('./recount/RecountDialog'));
export const ScheduleDialog = lazyDialog('门窗明细', () => import('./editor/ScheduleDialog'));
export const RemakeQuestions = lazyPart('已有入库的行', () => import('./RemakeQuestions'));
export const ScheduleDifferences = lazyPart('明细的变化', () => import('./ScheduleDifferences'));
export const ScheduleSection = lazyPart('门窗明细', () => import('./show/ScheduleSection'));

export { problemInAnswers } from './remake-answers';
export type { Answers } from './remake-answers';
export { ScrapNotice } from './ScrapNotice';
export { buildingTotals } from './totals';
export { typeLabels } from './typeLabels';
