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
import { orderCommand, outboundBatchCommand, read } from '@/shared/api/verbs';
import type { ById } from '@/shared/api/verbs';

type Replacement = CorrectionInput & { field: ReplaceableField; file?: File };

export const correctionVerbs = {
  getChangedOrders: read<Page<Order>, { changed: 'true'; page_size: number }>(
    'orders/warehouse-orders/',
  ),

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
