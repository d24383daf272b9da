import type { Order, OutboundBatch } from '@contract';

/** The order is as it stood when the dialog opened, so its version is the one that was seen. */
export interface OrderDialogProps {
  order: Order;
  onClose: () => void;
}

export interface BatchDialogProps {
  batch: OutboundBatch;
  onClose: () => void;
}

export const describeOrder = (order: { order_number: string; project_name: string }) =>
  `${order.order_number} · ${order.project_name}`;

/** What every dialog about an order passes to its frame. */
export const frameFor = ({ order, onClose }: OrderDialogProps) => ({
  subtitle: describeOrder(order),
  onClose,
});
