import { Alert, Box, Typography } from '@mui/material';
import { canBeWithdrawn, onHand, stillOwed } from '@contract';
import type { Order, OrderItem } from '@contract';
import { describeLines } from '../../components/cells';
import { FiguresTable } from './FiguresTable';

/** Reads `门框 4 樘、门扇 2 樘`, leaving out the types that have none. */
export const describeEach = (order: Order, figure: (item: OrderItem) => number) =>
  describeLines(
    order.order_items
      .map((item) => ({ ...item, quantity: figure(item) }))
      .filter(({ quantity }) => quantity > 0),
  );

const COLUMNS = {
  已出库: (item: OrderItem) => item.outbound_quantity,
  不再交付: stillOwed,
  核销库存: (item: OrderItem) =>
    onHand(item) > 0 ? (
      <Box component="strong" sx={{ color: 'error.main' }}>
        {onHand(item)}
      </Box>
    ) : (
      0
    ),
};

/** What ending an order early gives up: deliveries, stock and waiting batches. */
export function WindDown({ order, verb }: { order: Order; verb: string }) {
  const stock = describeEach(order, onHand);
  const waiting = order.outbound_batches.filter(canBeWithdrawn);
  return (
    <>
      <Alert severity="error" role="note">
        {verb}后订单不再生产和出库，且不能恢复。
        {stock ? `仓库中的${stock}将被核销。` : '仓库中没有需要核销的库存。'}
      </Alert>
      <FiguresTable label="对库存的影响" rows={order.order_items} columns={COLUMNS} />
      {waiting.length > 0 && (
        <Typography>
          同时撤回出库申请：
          {waiting
            .map((batch) => `${batch.batch_number}（${describeLines(batch.batch_items)}）`)
            .join('，')}
        </Typography>
      )}
    </>
  );
}
