import { Alert, Box, Typography } from '@mui/material';
import { isFinal } from '@contract';
import type { Order } from '@contract';
import type { OrderDialogProps } from '@/shared/orders/orderDialog';
import { OrderSummary } from '@/shared/orders/OrderSummary';
import { StepDialog } from '@/shared/orders/StepDialog';

export const ChangeList = ({ order }: { order: Pick<Order, 'change_warnings'> }) => (
  <Box component="ul" sx={{ m: 0, pl: 2.25 }}>
    {order.change_warnings.map((warning, index) => (
      <li key={index}>{warning}</li>
    ))}
  </Box>
);

function adviceFor(order: Order) {
  if (isFinal(order) || order.hold?.scope === 'all') return '请让车间停止生产，并收回单据。';
  return order.needs_recheck
    ? '请让车间先不做有变更的部分，等技术员复核单据。'
    : '请让车间按以上最新的数量和文件生产，并收回旧的单据。';
}

export const AcknowledgeChangeDialog = ({ order }: OrderDialogProps) => (
  <StepDialog
    order={order}
    title="确认变更"
    submitLabel="已通知车间"
    width="md"
    verb="acknowledgeChange"
    success="已确认变更"
    failure="确认变更失败"
    defaultValues={{}}
    check={() => ({ data: { version: order.version } })}
  >
    <Alert severity="warning" role="note" icon={false}>
      <ChangeList order={order} />
    </Alert>
    <OrderSummary
      order={order}
      files={isFinal(order) ? [] : ['order_file', 'technical_cutting_sheet', 'production_sheet']}
    />
    <Typography>{adviceFor(order)}确认后提醒消失。</Typography>
  </StepDialog>
);
