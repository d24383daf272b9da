import type { InboundActionResult, OrderActionResult, OutboundActionResult } from '@contract';
import { commandsUnder } from '@/shared/api/verbs';

/**
 * Each of these makes a verb that acts on one record, at the route `{collection}/{id}/{route}/`.
 */
export const orderCommand = commandsUnder<OrderActionResult>('orders');
export const inboundBatchCommand = commandsUnder<InboundActionResult>('orders/inbound-batches');
export const outboundBatchCommand = commandsUnder<OutboundActionResult>('orders/outbound-batches');
