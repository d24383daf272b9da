import { Typography } from '@mui/material';
import { WORKFLOW } from '@contract';
import type { OrderDialogProps } from '@/domain/orders/orderDialog';
import { OrderSummary } from '@/domain/orders/OrderSummary';
import { StepDialog } from '@/domain/orders/StepDialog';
import { WorkshopWarning } from '@/features/changes';
import { NO_INPUT } from '@/shared/form/FormDialog';

export const StartProductionDialog = (props: OrderDialogProps) => (
  <StepDialog
    {...props}
    {...NO_INPUT}
    verb="startProduction"
    title={WORKFLOW.startProduction.label}
    success="标记生产中成功"
    failure="标记生产中失败"
  >
    <WorkshopWarning order={props.order} />
    <OrderSummary order={props.order} files={['production_sheet']} />
    <Typography>确定将该订单标记为生产中吗？标记后即可分批入库。</Typography>
  </StepDialog>
);
