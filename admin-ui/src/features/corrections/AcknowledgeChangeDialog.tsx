import { Alert, Box, Typography } from '@mui/material';
import type { Order } from '@contract';
import { useCommand } from '@/shared/api/useCommand';
import { ConfirmDialog } from '@/shared/form/ConfirmDialog';
import { frameFor } from '@/shared/orders/orderDialog';
import type { OrderDialogProps } from '@/shared/orders/orderDialog';
import { OrderSummary } from '@/shared/orders/OrderSummary';

export const ChangeList = ({ order }: { order: Order }) => (
  <Box component="ul" sx={{ m: 0, pl: 2.25 }}>
    {order.change_warnings.map((warning, index) => (
      <li key={index}>{warning}</li>
    ))}
  </Box>
);

export function AcknowledgeChangeDialog(props: OrderDialogProps) {
  const { order, onClose } = props;
  const command = useCommand('acknowledgeChange', {
    success: '已确认变更',
    failure: '确认变更失败',
    onSuccess: onClose,
  });
  return (
    <ConfirmDialog
      {...frameFor(props)}
      title="确认变更"
      submitLabel="已通知车间"
      width="md"
      command={command}
      params={{ id: order.id, version: order.version }}
    >
      <Alert severity="warning" role="note" icon={false}>
        <ChangeList order={order} />
      </Alert>
      <OrderSummary
        order={order}
        files={['order_file', 'technical_cutting_sheet', 'production_sheet']}
      />
      <Typography>请让车间按以上最新的数量和文件生产，并收回旧的单据。确认后提醒消失。</Typography>
    </ConfirmDialog>
  );
}
