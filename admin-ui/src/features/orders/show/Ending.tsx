import { canTake, isFinal, onHand, stillOwed } from '@contract';
import { useCurrentUser } from '@/shared/api/currentUser';
import { describeDeed, describeEach } from '@/shared/text/describe';
import { Banner } from './Banner';
import { useEnding } from './useEvents';
import { useShownOrder } from './useShownOrder';

/** Stands in for the next step of an order that has none. */
export function Ending() {
  const order = useShownOrder();
  const user = useCurrentUser();
  const ending = useEnding(order);
  if (!isFinal(order)) {
    const advice = canTake(user, 'close', order) && '对账无误后，可在“更多操作”中结案。';
    return <Banner tone="success" headline="订单流程已完成" lines={['全部产品已出库。', advice]} />;
  }

  const isCancelled = order.status === 'cancelled';
  const undelivered = !isCancelled && describeEach(order, stillOwed);
  const writtenOff = describeEach(order, onHand);
  return (
    <Banner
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
