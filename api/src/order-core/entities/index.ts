import { IdempotencyKeyRow } from '@api/users/idempotency-key';
import { InboundBatchRow, OutboundBatchRow, OutboundItemRow } from './batches';
import { ChangeRequestRow, DifferenceRow } from './change-requests';
import { CustomerEventRow, CustomerNameRow, CustomerRow } from './customer';
import { BatchDoorRow, DoorMovementRow, DoorRow, EventDoorRow } from './doors';
import { AttachmentRow, EventRow, MovementRow } from './history';
import { LabelRangeRow, LockRow } from './labels';
import { CustomerSumsRow, MoneyEntryRow, SlipRow, UnpaidOrderRow } from './money';
import { OrderCounterRow, OrderItemRow, OrderRow } from './order';
import { ProductTypeRow } from './product-type';
import { StageRow } from './progress';
import { DroppedMessageRow, RobotMessageRow, RobotRow } from './robots';

export * from './batches';
export * from './change-requests';
export * from './customer';
export * from './doors';
export * from './history';
export * from '@api/users/idempotency-key';
export * from './labels';
export * from './money';
export * from './order';
export * from './product-type';
export * from './progress';
export * from './robots';

/** Each table is listed after the tables that it refers to. */
export const ORDER_ENTITIES = [
  ProductTypeRow,
  StageRow,
  CustomerRow,
  CustomerNameRow,
  CustomerEventRow,
  OrderCounterRow,
  OrderRow,
  OrderItemRow,
  InboundBatchRow,
  OutboundBatchRow,
  OutboundItemRow,
  MovementRow,
  AttachmentRow,
  EventRow,
  DoorRow,
  BatchDoorRow,
  DoorMovementRow,
  EventDoorRow,
  MoneyEntryRow,
  SlipRow,
  CustomerSumsRow,
  UnpaidOrderRow,
  ChangeRequestRow,
  DifferenceRow,
  LabelRangeRow,
  LockRow,
  IdempotencyKeyRow,
  RobotRow,
  RobotMessageRow,
  DroppedMessageRow,
];
