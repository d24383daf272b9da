import { Alert, Typography } from '@mui/material';
import { isFinal, unscrapped } from '@contract';
import type { Order } from '@contract';
import type { OrderDialogProps } from '@/domain/orders/orderDialog';
import { OrderSummary } from '@/domain/orders/OrderSummary';
import { StepDialog } from '@/domain/orders/StepDialog';
import { WarningList } from './WarningList';

function adviceFor(order: Order) {
  if (isFinal(order) || order.hold?.scope === 'all') return '请让车间停止生产，并收回单据。';
  return order.needs_recheck
    ? '请让车间先不做有变更的部分，等技术员复核单据。'
    : '请让车间按以上最新的数量和文件生产，并收回旧的单据。';
}

/**
 * Once the warning is acknowledged, stock that it says to scrap can ship again, so the form asks
 * first.
 */
const scrapDoubt = (order: Order) =>
  unscrapped(order) && !isFinal(order)
    ? '提醒中“请报废”的库存不会自动报废，确认后就能按新的尺寸出库。请确认它们已经在订单的“更多操作 → 报废”中登记，或者仍然可用。'
    : undefined;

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
    doubt={() => scrapDoubt(order)}
    check={() => ({ data: { version: order.version } })}
  >
    <Alert severity="warning" role="note" icon={false}>
      <WarningList order={order} />
    </Alert>
    <OrderSummary
      order={order}
      files={isFinal(order) ? [] : ['order_file', 'technical_cutting_sheet', 'production_sheet']}
    />
    <Typography>{adviceFor(order)}确认后提醒消失。</Typography>
  </StepDialog>
);
