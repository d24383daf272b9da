import type { Order, OutboundBatch } from '@contract';
import { describeOrder } from '@/shared/text/describe';

/** The order is as it stood when the dialog opened, so its version is the one that was seen. */
export interface OrderDialogProps {
  order: Order;
  onClose: () => void;
}

export interface BatchDialogProps {
  batch: OutboundBatch;
  onClose: () => void;
}

/** What every dialog about an order passes to its frame. */
export const frameFor = ({ order, onClose }: OrderDialogProps) => ({
  subtitle: describeOrder(order),
  onClose,
});
