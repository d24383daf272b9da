import type {
  CloseInput,
  CorrectionInput,
  OrderActionResult,
  ReplaceableField,
  ReturnInput,
  ReversalInput,
  ScrapInput,
} from '@contract';
import { inboundBatchCommand, orderCommand, outboundBatchCommand } from '@/domain/api/commands';
import { api } from '@/shared/api/api';
import type { CallOptions } from '@/shared/api/api';
import type { ById, Files } from '@/shared/api/verbs';

type Replacement = CorrectionInput & { field: ReplaceableField } & Files<ReplaceableField>;

export const correctionVerbs = {
  replaceFile: (
    { id, field, reason, version, ...files }: ById<Replacement>,
    options?: CallOptions,
  ) => {
    const fields = { reason, version, file: files[field] };
    return api.put<OrderActionResult>(`orders/${id}/files/${field}/`, fields, options);
  },
  cancelOrder: orderCommand<CorrectionInput>('post', 'cancel'),
  closeOrder: orderCommand<CloseInput>('post', 'close'),
  withdrawOutbound: outboundBatchCommand<CorrectionInput>('post', 'withdraw'),
  returnOutbound: outboundBatchCommand<ReturnInput>('post', 'return'),
  scrap: orderCommand<ScrapInput>('post', 'scrap'),
  /** Takes the receipt's id and the order's version. */
  reverseInbound: inboundBatchCommand<ReversalInput>('post', 'reverse'),
};
