import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { LIMITS } from '@contract';
import { Database } from '@api/platform/database/database';
import { KeyedQueue } from '@api/platform/keyed-queue';
import { loadOrders } from './load-orders';
import { openRevisions } from './load-orders.queries';
import type { OrderRecord } from './order-record';
import { namesRevision } from './revisions.queries';

/**
 * Caches every order that is under way or has a loose end. Each browser polls for its to-dos, so an
 * order is read again only when its revision has moved, or `namesRevision` has.
 * That works whichever process wrote to it.
 */
@Injectable()
export class OpenOrders {
  private known = new Map<number, OrderRecord>();
  private knownNames: unknown;
  private readonly loads = new KeyedQueue();

  constructor(private readonly database: Database) {}

  /**
   * Returns the orders as the caller's read transaction sees them. Callers load in turn, so a
   * changed order is read once.
   */
  all(): Promise<OrderRecord[]> {
    return this.database.consistently(async () => {
      // These reads take the connection first, so that nobody waits for one while others wait for
      // their turn.
      const open = await openRevisions(this.database.read);
      const names = await namesRevision(this.database.read);
      return this.loads.run('load', () => {
        if (!isDeepStrictEqual(names, this.knownNames)) this.known.clear();
        this.knownNames = names;
        return this.load(open);
      });
    });
  }

  private async load(open: { id: number; revision: number }[]): Promise<OrderRecord[]> {
    const { read } = this.database;
    const current = new Map<number, OrderRecord>();
    const changed: number[] = [];
    for (const { id, revision } of open) {
      const record = this.known.get(id);
      if (record?.order.revision === revision) current.set(id, record);
      else changed.push(id);
    }
    while (changed.length > 0) {
      for (const record of await loadOrders(read, changed.splice(0, LIMITS.maxPageSize))) {
        current.set(record.order.id, record);
      }
    }
    this.known = current;
    return [...current.values()];
  }
}
