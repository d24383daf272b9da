import { Typography } from '@mui/material';
import { WORKFLOW } from '@contract';
import { RequestNotice } from '@/domain/orders/changeNotices';
import { describeLines } from '@/domain/orders/describe';
import type { OrderDialogProps } from '@/domain/orders/orderDialog';
import { StepDialog } from '@/domain/orders/StepDialog';
import { NO_INPUT } from '@/shared/form/FormDialog';

export const CompleteInboundDialog = (props: OrderDialogProps) => (
  <StepDialog
    {...props}
    {...NO_INPUT}
    verb="completeInbound"
    title={WORKFLOW.completeInbound.label}
    success="订单入库已确认完成"
    failure="确认完成入库失败"
  >
    <RequestNotice order={props.order} />
    <Typography>{`${describeLines(props.order.order_items)}已全部入库。确认后，订单不再列在“生产中”里，出库不受影响。`}</Typography>
  </StepDialog>
);
