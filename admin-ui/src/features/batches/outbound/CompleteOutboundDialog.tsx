import { Typography } from '@mui/material';
import { obstacleTo, WORKFLOW } from '@contract';
import { describeLines, describeOrder } from '@/domain/orders/describe';
import { ObstacleDialog } from '@/domain/orders/ObstacleDialog';
import type { OrderDialogProps } from '@/domain/orders/orderDialog';
import { StepDialog } from '@/domain/orders/StepDialog';
import { NO_INPUT } from '@/shared/form/FormDialog';

/** Confirms that everything has left, or says what has not. */
export function CompleteOutboundDialog(props: OrderDialogProps) {
  const obstacle = obstacleTo('completeOutbound', props.order);
  if (obstacle) {
    return (
      <ObstacleDialog
        subtitle={describeOrder(props.order)}
        title={`还不能${WORKFLOW.completeOutbound.label}`}
        obstacle={obstacle}
      />
    );
  }
  return (
    <StepDialog
      {...props}
      {...NO_INPUT}
      verb="completeOutbound"
      title={WORKFLOW.completeOutbound.label}
      success="订单出库已确认完成！"
      failure="确认完成出库失败"
    >
      <Typography>{`${describeLines(props.order.order_items)}已全部出库。确定将该订单标记为出库完成吗？`}</Typography>
    </StepDialog>
  );
}
