import { PRODUCTION_STATUSES, REVIEWED_STATUSES } from '../order-core';
import type { OrderStatus } from '../order-core';

/** The technician draws the sheets from these fields. */
const BEHIND_SHEETS = ['order_items', 'doors', 'order_file'];

/** These fields decide what the workshop makes. */
const CONCERNS_WORKSHOP = [...BEHIND_SHEETS, 'technical_cutting_sheet', 'production_sheet'];

/** Whether editing the field sends the order back to a technician, who checks its sheets again. */
export const outdatesSheets = (order: { status: OrderStatus }, field: string): boolean =>
  REVIEWED_STATUSES.includes(order.status) && BEHIND_SHEETS.includes(field);

/** Whether editing the field raises a warning that the warehouse must acknowledge. */
export const warnsWorkshop = (order: { status: OrderStatus }, field: string): boolean =>
  PRODUCTION_STATUSES.includes(order.status) && CONCERNS_WORKSHOP.includes(field);
