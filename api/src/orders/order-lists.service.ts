import { Injectable } from '@nestjs/common';
import type { Order, OrderFilter, OrderSummary } from '@contract';
import { FileLinks } from '@api/files/file-links';
import { presentOrder } from '@api/order-core/present/present-order';
import { loadOrder, withParts } from '@api/order-core/read/load-orders';
import { namesRevision } from '@api/order-core/read/revisions.queries';
import { Database } from '@api/platform/database/database';
import type { PagedRows, Sort, Window } from '@api/platform/paged-lists';
import { WaitingTodos } from '@api/todos/waiting-todos';
import type { Actor } from '@api/users/actor';
import { followedBy } from './order-lists.queries';
import { findOrders, mayReadHistory } from './order-pages';
import { OrderSearch } from './order-search';
import { rowsOfListed } from './order-sorts.queries';
import { loadSummaries } from './order-summaries';

@Injectable()
export class OrderListsService {
  constructor(
    private readonly database: Database,
    private readonly todos: WaitingTodos,
    private readonly links: FileLinks,
    private readonly search: OrderSearch,
  ) {}

  async get(actor: Actor, id: number): Promise<Order> {
    return presentOrder(await loadOrder(this.database.read, id), this.links.madeFor(actor));
  }

  async list(
    actor: Actor,
    filters: OrderFilter[],
    sort: Sort,
    window: Window,
    loadShortRows = loadSummaries,
  ): Promise<PagedRows<Order | OrderSummary>> {
    const { read } = this.database;
    const finder = mayReadHistory(filters, sort) ? this.database.scan('search', window) : read;
    const selection = await this.search.matching(
      [...filters, ...(await this.todoFilters(actor, filters))],
      filters.some(({ mine }) => mine) ? await followedBy(read, actor.id) : undefined,
    );
    const { rows: page, total } = await findOrders(finder, selection, sort, window);

    if (filters.some(({ view }) => view)) {
      const ids = page.map(({ id }) => id);
      const build = () => loadShortRows(read, ids);
      const state = [page, total, await namesRevision(read)];
      return { rows: await (window.polledRows?.(state, build) ?? build()), total };
    }
    const records = await withParts(read, await rowsOfListed(read, page));
    const linkTo = this.links.madeFor(actor);
    return { rows: records.map((record) => presentOrder(record, linkTo)), total };
  }

  /** Turns each `duty` filter into the ids of the orders behind those to-dos. */
  private todoFilters(actor: Actor, filters: OrderFilter[]): Promise<OrderFilter[]> {
    return Promise.all(
      filters.map(async ({ duty }) =>
        duty?.length ? { id: (await this.todos.idsBehind(actor, duty)).orders } : {},
      ),
    );
  }
}
