import { DUTIES, appliesToBatch, availableToShip, keysOf, nextActions } from '../../contract';
import type { Duty } from '../../contract';
import type { OrderRow } from '../order-core/entities';
import type { OrderRecord } from '../order-core/read/order-record';
import { oldestStockAt } from '../order-core/read/stock-age';

/** One thing that waits for somebody. */
export interface Work {
  duty: Duty;
  order: OrderRow;
  since: Date;
  /** Given when it waits for one person, not for a role. */
  ownerId?: number;
}

function waitsOf(record: OrderRecord, duty: Duty): { since?: Date | null; ownerId?: number }[] {
  const { order, parts, stock } = record;
  const batches = parts.outbound.filter((batch) => appliesToBatch(duty, batch));
  switch (duty) {
    case 'resubmit':
      return [{ ownerId: order.owner_id }];
    case 'resubmitOutbound':
      return batches.map((batch) => ({
        since: batch.decided_at,
        ownerId: batch.owner_id,
      }));
    case 'decideOutbound':
      return batches.map((batch) => ({ since: batch.outbound_at }));
    case 'requestOutbound': {
      const arrivals = stock
        .filter((item) => availableToShip(item) > 0)
        .flatMap((item) => oldestStockAt(record, item) ?? []);
      return [{ since: arrivals.sort((a, b) => Number(a) - Number(b))[0] }];
    }
    case 'recordInbound':
      return [{ since: order.production_started_at }];
    case 'completeInbound':
      return [{ since: parts.inbound.at(-1)?.inbound_at }];
    case 'acknowledgeChange':
      return [{ since: order.updated_at }];
    default:
      return [{}];
  }
}

/** What the workflow table says that an order is waiting for. */
export function waitingWork(record: OrderRecord): Work[] {
  const { order } = record;
  const next = nextActions(record.state);
  return keysOf(DUTIES)
    .filter((duty) => next.includes(duty))
    .flatMap((duty) =>
      waitsOf(record, duty).map(({ since, ownerId }) => ({
        duty,
        order,
        ownerId,
        since: since ?? order.status_changed_at,
      })),
    );
}
