import { obstacleTo, WORKFLOW } from '@contract';
import { ConfirmStepDialog } from '@/shared/orders/ConfirmStepDialog';
import { ObstacleDialog } from '@/shared/orders/ObstacleDialog';
import { frameFor } from '@/shared/orders/orderDialog';
import type { OrderDialogProps } from '@/shared/orders/orderDialog';
import { describeLines } from '@/shared/text/describe';

/** Confirms that everything has left, or says what has not. */
export function CompleteOutboundDialog(props: OrderDialogProps) {
  const obstacle = obstacleTo('completeOutbound', props.order);
  if (obstacle) {
    return (
      <ObstacleDialog
        {...frameFor(props)}
        title={`还不能${WORKFLOW.completeOutbound.label}`}
        obstacle={obstacle}
      />
    );
  }
  return (
    <ConfirmStepDialog
      {...props}
      step="completeOutbound"
      question={`${describeLines(props.order.order_items)}已全部出库。确定将该订单标记为出库完成吗？`}
      success="订单出库已确认完成！"
      failure="确认完成出库失败"
    />
  );
}
