import { changeVerbs } from './verbs';

export const changes = { verbs: changeVerbs };

export { AcknowledgeChangeDialog, WarningList } from './AcknowledgeChangeDialog';
export { ChangeBanners } from './ChangeBanners';
export { WorkshopWarning, WorkshopWarnings } from './WorkshopWarning';
