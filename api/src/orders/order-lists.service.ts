import { Injectable } from '@nestjs/common';
import { QUEUES } from '@contract';
import type { Order, OrderFilter, OrderSummary } from '@contract';
import { FileLinks } from '@api/files/file-links';
import { presentOrder } from '@api/order-core/present/present-order';
import { loadOrder, withParts } from '@api/order-core/read/load-orders';
import { namesRevision } from '@api/order-core/read/revisions.queries';
import { Database } from '@api/platform/database/database';
import { allOf } from '@api/platform/database/rows';
import type { PagedRows, Sort, Window } from '@api/platform/paged-lists';
import { WaitingTodos } from '@api/todos/waiting-todos';
import type { Actor } from '@api/users/actor';
import { countMatching } from './order-counts.queries';
import { UNFINISHED_FIRST, followedBy, selectOrders, selectRevisions } from './order-lists.queries';
import { OrderSearch } from './order-search';
import { loadSummaries } from './order-summaries';

const isOnlyOpenOrders = ({ duty, queue }: OrderFilter) =>
  duty?.length || (queue && QUEUES[queue].finished === false);

/**
 * Whether the page's query should count the matches too, since a separate count would read them all
 * again.
 */
const countsAsItReads = (filter: OrderFilter) => isOnlyOpenOrders(filter) || filter.q;

/** Such lists go to the scanning thread, so that the queues that pages poll never wait behind them. */
const mayReadHistory = (filters: OrderFilter[], sort: Sort): boolean =>
  filters.some(({ q, order_type, held, mine }) => q || order_type || held || mine) ||
  (sort !== UNFINISHED_FIRST && sort[0] !== 'created_at' && !filters.some(isOnlyOpenOrders));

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
    const where = allOf([
      await this.search.matching([...filters, ...(await this.todoFilters(actor, filters))]),
      filters.some(({ mine }) => mine) && (await followedBy(read, actor.id)),
    ]);
    const totalAfter = async ({ length }: unknown[]) => {
      const isLastPage = length < window.limit && (length > 0 || window.offset === 0);
      return isLastPage ? window.offset + length : countMatching(finder, filters, where);
    };

    if (filters.some(({ view }) => view)) {
      const page = await selectRevisions(
        finder,
        where,
        sort,
        window,
        filters.some(countsAsItReads),
      );
      const total = page[0]?.total ?? (await totalAfter(page));
      const ids = page.map(({ id }) => id);
      const build = () => loadShortRows(read, ids);
      const state = [page, total, await namesRevision(read)];
      return { rows: await (window.polledRows?.(state, build) ?? build()), total };
    }
    const rows = await selectOrders(finder, where, sort, window);
    const linkTo = this.links.madeFor(actor);
    return {
      rows: (await withParts(read, rows)).map((record) => presentOrder(record, linkTo)),
      total: await totalAfter(rows),
    };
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
