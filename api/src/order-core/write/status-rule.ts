import type { OrderStatus } from '@contract';
import type { OrderWrite } from './order-write';

/**
 * Checks that a command set only the statuses in its step's `to`, in the order's row and in its
 * events. A breach is a bug in the command, so it is an error and not a refusal, and nothing is
 * stored.
 */
export function assertStatusAllowed(write: OrderWrite, to?: readonly OrderStatus[]): void {
  const { order, events, record } = write;
  const before = record.order.status;
  const passedThrough = events
    .map((event) => event.to_status)
    .filter((status) => status !== before);
  const allowed = to ?? [before];
  const stray = [...passedThrough, order.status].find((status) => !allowed.includes(status));
  if (stray) {
    throw new Error(
      `The workflow table does not let this step take order ${order.id} from ${before} to ${stray}.`,
    );
  }
}
