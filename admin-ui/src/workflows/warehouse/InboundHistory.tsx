import type { Order } from '@contract';
import { BatchList } from '../stock/BatchList';

export const InboundHistory = ({ order }: { order: Order }) => (
  <BatchList label="入库批次" batches={order.inbound_batches} at={(batch) => batch.inbound_at} />
);
