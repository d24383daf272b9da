import { ConfirmStepDialog } from '@/shared/orders/ConfirmStepDialog';
import type { OrderDialogProps } from '@/shared/orders/orderDialog';
import { OrderSummary } from '@/shared/orders/OrderSummary';

export const StartProductionDialog = (props: OrderDialogProps) => (
  <ConfirmStepDialog
    {...props}
    step="startProduction"
    question="确定将该订单标记为生产中吗？标记后即可分批入库。"
    success="标记生产中成功"
    failure="标记生产中失败"
  >
    <OrderSummary order={props.order} files={['production_sheet']} />
  </ConfirmStepDialog>
);
