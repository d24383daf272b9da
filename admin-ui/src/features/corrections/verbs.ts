import type {
  CloseInput,
  CorrectionInput,
  Order,
  OrderActionResult,
  Page,
  RecountInput,
  ReplaceableField,
  ReturnInput,
  ScrapInput,
  VersionInput,
} from '@contract';
import { api } from '@/shared/api/api';
import type { CallOptions } from '@/shared/api/api';
import { orderCommand, outboundBatchCommand } from '@/shared/api/verbs';
import type { ById, PageParams } from '@/shared/api/verbs';

type Replacement = CorrectionInput & { field: ReplaceableField; file?: File };

export const correctionVerbs = {
  getChangedOrders: (page: PageParams, options?: CallOptions) =>
    api.get<Page<Order>>('orders/warehouse-orders/', { ...page, changed: 'true' }, options),

  replaceFile: ({ id, field, ...fields }: ById<Replacement>, options?: CallOptions) =>
    api.put<OrderActionResult>(`orders/${id}/files/${field}/`, fields, options),
  acknowledgeChange: orderCommand<VersionInput>('post', 'acknowledge-change'),
  cancelOrder: orderCommand<CorrectionInput>('post', 'cancel'),
  closeOrder: orderCommand<CloseInput>('post', 'close'),
  withdrawOutbound: outboundBatchCommand<CorrectionInput>('post', 'withdraw'),
  returnOutbound: outboundBatchCommand<ReturnInput>('post', 'return'),
  scrap: orderCommand<ScrapInput>('post', 'scrap'),
  recountDoors: orderCommand<RecountInput>('post', 'doors/recount'),
};
