import { Card, Typography } from '@mui/material';
import { STOCKED_STATUSES } from '@contract';
import type { Order } from '@contract';
import { describeLines } from '@/domain/orders/describe';
import { useRecord } from '@/shared/records/RecordButton';

/** What someone on the shop floor looks for first: whose doors, and how many. */
export function PhoneSummary({ origin }: { origin: string }) {
  const order = useRecord<Order>();
  const hasStock = STOCKED_STATUSES.includes(order.status);
  return (
    <Card component="section" aria-label="订单概要" sx={{ px: 2, py: 1.5 }}>
      <Typography sx={{ fontSize: 17, fontWeight: 600 }}>{order.project_name}</Typography>
      {order.customer && <Typography color="textSecondary">{order.customer}</Typography>}
      {order.order_items.map((item) => (
        <Typography key={item.id} sx={{ mt: 0.5 }}>
          <strong>{describeLines([item])}</strong>
          {hasStock && `，已入库 ${item.inbound_quantity}，已出库 ${item.outbound_quantity}`}
        </Typography>
      ))}
      <Typography variant="caption" component="p" color="textSecondary" sx={{ mt: 0.5 }}>
        {origin}
      </Typography>
    </Card>
  );
}
