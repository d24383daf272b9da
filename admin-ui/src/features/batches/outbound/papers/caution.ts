import { APPROVAL_STATUS } from '@contract';
import type { OutboundBatch } from '@contract';
import type { Caution } from '@/domain/print/Paper';

/** Says why a batch must not be shipped, for the warning on its papers. */
export function cautionFor(batch: OutboundBatch): Caution | undefined {
  const caution = (stamp: string, reason: string) => ({
    stamp: `${stamp} 不得发货`,
    reason: `${reason}，本单不能作为发货凭证`,
  });
  if (batch.order.status === 'cancelled') return caution('已取消', '订单已取消');
  if (batch.approval_status !== 'approved') {
    return caution('未经审批', `本批次${APPROVAL_STATUS[batch.approval_status].label}`);
  }
  if (batch.returned_quantity >= batch.quantity) return caution('已退货', '本批次已全部退货');
  return undefined;
}
