import { PRODUCTION_STATUSES, REVIEWED_STATUSES, WORKSHOP_STATUSES } from '../order-core';
import type { OrderState, OrderStatus } from '../order-core';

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

/** In these statuses the order has a technical sheet, and doors that are still to be made. */
const AWAITS_DOORS: readonly OrderStatus[] = [
  'order_placement_pending',
  'order_placement_approved',
  'ready_for_production',
  ...WORKSHOP_STATUSES,
];

/** Lists the sheets that the workshop still needs and cannot open, because they have prices. */
export const sheetsToReplace = (order: Pick<OrderState, 'status' | 'priced_sheets'>) =>
  AWAITS_DOORS.includes(order.status)
    ? (order.priced_sheets ?? []).filter((sheet) => sheet !== 'order_file')
    : [];
