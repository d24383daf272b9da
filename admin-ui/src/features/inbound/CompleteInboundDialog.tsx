import { ConfirmStepDialog } from '@/shared/orders/ConfirmStepDialog';
import type { OrderDialogProps } from '@/shared/orders/orderDialog';
import { describeLines } from '@/shared/text/describe';

export const CompleteInboundDialog = (props: OrderDialogProps) => (
  <ConfirmStepDialog
    {...props}
    step="completeInbound"
    question={`${describeLines(props.order.order_items)}已全部入库。确认后，订单不再列在“生产中”里，出库不受影响。`}
    success="订单入库已确认完成"
    failure="确认完成入库失败"
  />
);
