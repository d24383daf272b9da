import { canTake, isFinal, onHand, stillOwed } from '@contract';
import type { Order } from '@contract';
import { describeEach } from '@/domain/orders/describe';
import { useCurrentUser } from '@/shared/api/currentUser';
import { useRecord } from '@/shared/records/RecordButton';
import { describeDeed } from '@/shared/text/describe';
import { NextStepBanner } from './NextStepBanner';
import { useEnding } from './useMilestones';

/** Says how an order ended, in place of its next step. */
export function Ending() {
  const order = useRecord<Order>();
  const user = useCurrentUser();
  const ending = useEnding(order);
  if (!isFinal(order)) {
    const advice = canTake(user, 'close', order) && '对账无误后，可在“更多操作”中结案。';
    return (
      <NextStepBanner
        tone="success"
        headline="订单流程已完成"
        lines={['全部产品已出库。', advice]}
      />
    );
  }

  const isCancelled = order.status === 'cancelled';
  const undelivered = !isCancelled && describeEach(order, stillOwed);
  const writtenOff = describeEach(order, onHand);
  return (
    <NextStepBanner
      tone={isCancelled ? 'neutral' : 'success'}
      headline={isCancelled ? '订单已取消' : '订单流程已完成，已结案'}
      lines={[
        ending && describeDeed(ending.actor, ending.created_at),
        ending?.notes && `原因：${ending.notes}`,
        undelivered && `不再交付：${undelivered}`,
        writtenOff && `已核销库存：${writtenOff}`,
      ]}
    />
  );
}
