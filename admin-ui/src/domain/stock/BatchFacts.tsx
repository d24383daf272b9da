import { wasHandedOver } from '@contract';
import type { InboundBatch, OutboundBatch } from '@contract';
import { describeLines } from '@/domain/orders/describe';
import { formatDateTime } from '@/shared/text/dates';
import { describePerson } from '@/shared/text/describe';
import { Facts } from '@/shared/ui/Facts';

/** Which batch a dialog is about. */
export const BatchFacts = ({ batch }: { batch: InboundBatch | OutboundBatch }) => (
  <Facts
    inline
    facts={{
      批次号: batch.batch_number,
      ...('inbound_at' in batch
        ? {
            本批入库: <strong>{describeLines(batch.batch_items)}</strong>,
            操作员: describePerson(batch.user),
            入库时间: formatDateTime(batch.inbound_at),
          }
        : {
            本次出库: <strong>{describeLines(batch.batch_items)}</strong>,
            申请人: describePerson(batch.user),
            跟单员: wasHandedOver(batch) && describePerson(batch.owner),
            申请时间: formatDateTime(batch.outbound_at),
          }),
      备注: batch.notes || false,
    }}
  />
);
