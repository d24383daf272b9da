import type {
  AmendOrderInput,
  CloseInput,
  CorrectionInput,
  InboundActionResult,
  Order,
  OrderActionResult,
  Page,
  ReplaceableField,
  ReturnInput,
  VersionInput,
} from '@contract';
import { api } from './api';
import type { CallOptions } from './api';
import { outboundBatchCommand } from './batchVerbs';
import { orderCommand } from './orderVerbs';
import type { ById, OrderFiles, PageParams } from './orderVerbs';

type Replacement = CorrectionInput & { field: ReplaceableField; file?: File };

export const correctionVerbs = {
  getChangedOrders: (page: PageParams, options?: CallOptions) =>
    api.get<Page<Order>>('orders/warehouse-orders/', { ...page, changed: 'true' }, options),

  amendOrder: orderCommand<AmendOrderInput & OrderFiles>('put', 'amend'),
  replaceFile: ({ id, field, ...fields }: ById<Replacement>, options?: CallOptions) =>
    api.put<OrderActionResult>(`orders/${id}/files/${field}/`, fields, options),
  acknowledgeChange: orderCommand<VersionInput>('post', 'acknowledge-change'),
  cancelOrder: orderCommand<CorrectionInput>('post', 'cancel'),
  closeOrder: orderCommand<CloseInput>('post', 'close'),

  /** Takes the receipt's id and the order's version. */
  reverseInbound: ({ id, ...fields }: ById<CorrectionInput>, options?: CallOptions) =>
    api.post<InboundActionResult>(`orders/inbound-batches/${id}/reverse/`, fields, options),
  withdrawOutbound: outboundBatchCommand<CorrectionInput>('post', 'withdraw'),
  returnOutbound: outboundBatchCommand<ReturnInput>('post', 'return'),
};
