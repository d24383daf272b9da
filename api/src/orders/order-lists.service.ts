import { Injectable } from '@nestjs/common';
import type { Order, OrderFilter } from '../../contract';
import { FileLinks } from '../files/file-links';
import { OrderRow } from '../order-core/entities';
import { loadOrder, withParts } from '../order-core/read/load-orders';
import { presentOrder } from '../order-core/present/present-order';
import { Database } from '../platform/database/database';
import { selectRows, sql } from '../platform/database/rows';
import type { Sql } from '../platform/database/rows';
import { limitTo, orderBy } from '../platform/paged-lists';
import type { PagedRows, Sort, Window } from '../platform/paged-lists';
import type { Actor } from '../users/actor';
import { OrderCountsService } from './order-counts.service';
import { OrderSearch } from './order-search';

export const NEWEST_FIRST: Sort = ['created_at', 'DESC'];
export const OLDEST_FIRST: Sort = ['created_at', 'ASC'];
export const UNFINISHED_FIRST: Sort = ['unfinished', 'DESC'];

function ordering(sort: Sort): Sql {
  if (sort === UNFINISHED_FIRST) return sql`unfinished DESC, ${orderBy('orders', NEWEST_FIRST)}`;
  // Orders with no due date come last, whichever way the others run.
  if (sort[0] === 'due_date') return sql`due_date IS NULL, ${orderBy('orders', sort)}`;
  return orderBy('orders', sort);
}

/** Keeps the plain queues, which every page polls, from waiting behind someone's search. */
const mayReadHistory = (filters: OrderFilter[], sort: Sort): boolean =>
  filters.some(({ q, order_type }) => q || order_type) ||
  (sort !== UNFINISHED_FIRST && sort[0] !== 'created_at');

@Injectable()
export class OrderListsService {
  constructor(
    private readonly database: Database,
    private readonly links: FileLinks,
    private readonly search: OrderSearch,
    private readonly counts: OrderCountsService,
  ) {}

  async get(actor: Actor, id: number): Promise<Order> {
    return presentOrder(await loadOrder(this.database.read, id), this.links.madeFor(actor));
  }

  async list(
    actor: Actor,
    filters: OrderFilter[],
    sort: Sort,
    window: Window,
  ): Promise<PagedRows<Order>> {
    const { read, scan } = this.database;
    const finder = mayReadHistory(filters, sort) ? scan : read;
    const where = await this.search.matching(filters);
    const rows = await selectRows(
      finder,
      OrderRow,
      sql`WHERE ${where} ORDER BY ${ordering(sort)} ${limitTo(window)}`,
    );
    const linkTo = this.links.madeFor(actor);
    const isLastPage = rows.length < window.limit && (rows.length > 0 || window.offset === 0);
    return {
      rows: (await withParts(read, rows)).map((record) => presentOrder(record, linkTo)),
      total: isLastPage
        ? window.offset + rows.length
        : await this.counts.matching(finder, filters, where),
    };
  }
}
