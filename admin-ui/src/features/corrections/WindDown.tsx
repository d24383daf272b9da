import { Alert, Box, Typography } from '@mui/material';
import { canBeWithdrawn, onHand, PRODUCTION_STATUSES, stillOwed } from '@contract';
import type { Order, OrderItem } from '@contract';
import { describeBatches, describeEach } from '@/domain/orders/describe';
import { FiguresTable } from '@/domain/stock/FiguresTable';

const figuresOf = (item: OrderItem) => ({
  已出库: item.outbound_quantity,
  不再交付: stillOwed(item),
  核销库存:
    onHand(item) > 0 ? (
      <Box component="strong" sx={{ color: 'error.main' }}>
        {onHand(item)}
      </Box>
    ) : (
      0
    ),
});

/** What ending an order early gives up: deliveries, stock and waiting batches. */
export function WindDown({ order, verb }: { order: Order; verb: string }) {
  const stock = describeEach(order, onHand);
  const waiting = order.outbound_batches.filter(canBeWithdrawn);
  const stopsWork = PRODUCTION_STATUSES.includes(order.status) && describeEach(order, stillOwed);
  return (
    <>
      <Alert severity="error" role="note">
        {verb}后订单不再生产和出库，且不能恢复。
        {stock ? `仓库中的${stock}将被核销。` : '仓库中没有需要核销的库存。'}
        {stopsWork && '生产管理员将看到停止生产的提醒和原因。'}
      </Alert>
      <FiguresTable label="对库存的影响" rows={order.order_items} figures={figuresOf} />
      {waiting.length > 0 && (
        <Typography>
          同时撤回出库申请：
          {describeBatches(waiting)}
        </Typography>
      )}
    </>
  );
}
