import { Alert, Typography } from '@mui/material';
import type { Order } from '@contract';
import { RequestNotice, SheetNotice } from '@/domain/orders/changeNotices';
import { customerBeside, describeLines } from '@/domain/orders/describe';
import { HoldMark } from '@/domain/orders/HoldNotice';

interface Props {
  order: Order;
  /** Replaces the order's own products and quantities. */
  doors?: string;
  /** Remarks that matter to this step, by label. An empty one is left out. */
  notes?: Record<string, string>;
}

/** What every step shows of a ticked order: whose it is, its doors, and any hold or change. */
export const OrderFacts = ({
  order,
  doors = describeLines(order.order_items),
  notes = {},
}: Props) => (
  <>
    <Typography variant="body2" color="textSecondary">
      {[customerBeside(order), doors].filter(Boolean).join(' · ')}
    </Typography>
    {Object.entries(notes).map(
      ([label, text]) =>
        text && (
          <Typography key={label} variant="body2" sx={{ whiteSpace: 'pre-line' }}>
            {label}：{text}
          </Typography>
        ),
    )}
    <HoldMark hold={order.hold} />
    {order.change_warnings.length > 0 && (
      <Alert severity="warning" role="note">
        生产管理员尚未确认的变更：{order.change_warnings.join('；')}
      </Alert>
    )}
    <RequestNotice order={order} />
    <SheetNotice order={order} />
  </>
);
