import { changeVerbs } from './verbs';

export const changes = { verbs: changeVerbs };

export { AcknowledgeChangeDialog } from './AcknowledgeChangeDialog';
export { ChangeBanners } from './ChangeBanners';
export { WarningList } from './WarningList';
export { WorkshopWarning, WorkshopWarnings } from './WorkshopWarning';
