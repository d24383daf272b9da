import { Typography } from '@mui/material';
import type { Order } from '@contract';
import { RequestNotice, SheetNotice } from '@/domain/orders/changeNotices';
import { describeLines } from '@/domain/orders/describe';
import { HoldMark } from '@/domain/orders/HoldNotice';

interface Props {
  order: Order;
  /** Replaces the order's own products and quantities. */
  doors?: string;
}

/** What every step shows of a ticked order: whose it is, its doors, and any hold or change. */
export const OrderFacts = ({ order, doors = describeLines(order.order_items) }: Props) => (
  <>
    <Typography variant="body2" color="textSecondary">
      {[order.customer, doors].filter(Boolean).join(' · ')}
    </Typography>
    <HoldMark hold={order.hold} />
    <RequestNotice order={order} />
    <SheetNotice order={order} />
  </>
);
