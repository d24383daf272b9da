import type { EventType } from './events';

/** The tabs of an order's page that an address can name. Without one it opens on its overview. */
export type OrderTab = 'doors' | 'batches' | 'money' | 'files' | 'history';

export const orderAddress = (id: number | ':id', tab?: OrderTab) =>
  `/orders/${id}${tab ? `?tab=${tab}` : ''}`;

/** What these events did cannot be seen on the overview. */
const TAB_OF_EVENT: Partial<Record<EventType, OrderTab>> = {
  commented: 'history',
  amended: 'history',
  change_approved: 'history',
  change_rejected: 'history',
  file_replaced: 'files',
  production_sheet_uploaded: 'files',
};

/** The tab on which to see what an event did. */
export const tabOfEvent = (type: EventType, hasBatch: boolean): OrderTab | undefined =>
  hasBatch ? 'batches' : TAB_OF_EVENT[type];
