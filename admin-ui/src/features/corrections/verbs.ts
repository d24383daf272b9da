import type {
  CloseInput,
  CorrectionInput,
  OrderActionResult,
  Page,
  QueueRow,
  RecountInput,
  ReplaceableField,
  ReturnInput,
  ScrapInput,
  VersionInput,
} from '@contract';
import { api } from '@/shared/api/api';
import type { CallOptions } from '@/shared/api/api';
import { orderCommand, outboundBatchCommand, read } from '@/shared/api/verbs';
import type { ById, Files } from '@/shared/api/verbs';

type Replacement = CorrectionInput & { field: ReplaceableField } & Files<ReplaceableField>;

export const correctionVerbs = {
  getChangedOrders: read<Page<QueueRow>, { changed: 'true'; view: 'summary'; page_size: number }>(
    'orders/warehouse-orders/',
  ),

  replaceFile: (
    { id, field, reason, version, ...files }: ById<Replacement>,
    options?: CallOptions,
  ) => {
    const fields = { reason, version, file: files[field] };
    return api.put<OrderActionResult>(`orders/${id}/files/${field}/`, fields, options);
  },
  acknowledgeChange: orderCommand<VersionInput>('post', 'acknowledge-change'),
  cancelOrder: orderCommand<CorrectionInput>('post', 'cancel'),
  closeOrder: orderCommand<CloseInput>('post', 'close'),
  withdrawOutbound: outboundBatchCommand<CorrectionInput>('post', 'withdraw'),
  returnOutbound: outboundBatchCommand<ReturnInput>('post', 'return'),
  scrap: orderCommand<ScrapInput>('post', 'scrap'),
  recountDoors: orderCommand<RecountInput>('post', 'doors/recount'),
};
