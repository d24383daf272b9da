import type { Order, OutboundBatch } from '@contract';

/** The order is as it stood when the dialog opened, so its version is the one that was seen. */
export interface OrderDialogProps {
  order: Order;
}

export interface BatchDialogProps {
  batch: OutboundBatch;
}
