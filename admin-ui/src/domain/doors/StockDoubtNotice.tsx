import { Alert } from '@mui/material';
import { uncounted, unscrapped } from '@contract';
import type { Order } from '@contract';

/** Says why nothing can ship while the stock of the order's lines is in doubt. */
export function StockDoubtNotice({ order }: { order: Order }) {
  const obstacle = uncounted(order) ?? unscrapped(order);
  return (
    obstacle && (
      <Alert severity="error" role="note" sx={{ flexShrink: 0 }}>
        {obstacle}。
      </Alert>
    )
  );
}
