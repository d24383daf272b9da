import { Stack, Typography } from '@mui/material';
import type { Order } from '@contract';
import { describeEach } from '@/domain/orders/describe';
import { isWithheld, orderFile } from '@/domain/orders/storedFiles';
import { WithheldSalesFile } from '@/domain/orders/WithheldSalesFile';
import { ShipmentList } from '@/domain/shipments/ShipmentList';
import { FileRow } from '@/shared/preview/FileRow';

function SalesFile({ order }: { order: Order }) {
  if (isWithheld(order, 'sales_file')) return <WithheldSalesFile />;
  const file = orderFile(order, 'sales_file');
  if (file) return <FileRow file={file} caption="销售单" />;
  return <Typography color="textSecondary">该订单没有销售单。</Typography>;
}

/**
 * Lists what has already been shipped, so that an approver can tell a second truck from a repeated
 * request.
 */
function EarlierShipments({ order }: { order: Order }) {
  const shipped = order.outbound_batches.filter((batch) => batch.approval_status === 'approved');
  const total = describeEach(order, (item) => item.outbound_quantity);
  return (
    <Stack component="section" aria-label="此前的出库" spacing={1}>
      <Typography variant="h3">此前的出库{total && `（合计${total}）`}</Typography>
      <ShipmentList label="已通过的出库批次" batches={shipped} />
    </Stack>
  );
}

/** What an approver checks a batch against. */
export const DecisionContext = ({ order }: { order: Order }) => (
  <>
    <SalesFile order={order} />
    <EarlierShipments order={order} />
  </>
);
