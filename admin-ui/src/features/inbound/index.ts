import { lazy } from 'react';

export const WarehousePage = lazy(() => import('./WarehousePage'));

export { CompleteInboundDialog } from './CompleteInboundDialog';
export { InboundDialog } from './InboundDialog';
export { InboundHistory } from './InboundHistory';
export { inboundVerbs } from './verbs';
