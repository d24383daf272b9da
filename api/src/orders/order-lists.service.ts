import { Injectable } from '@nestjs/common';
import { LIMITS, SEARCH_TYPE_LABELS, foldText } from '../../contract';
import type { Order, OrderFilter, Person, SearchType, Suggestion } from '../../contract';
import { FileLinks } from '../files/file-links';
import { OrderRow } from '../order-core/entities';
import { loadOrder, withParts } from '../order-core/load-orders';
import { VISIBLE, hasStatus, inQueue } from '../order-core/order-filters';
import { presentOrder } from '../order-core/present-order';
import { Calendar } from '../platform/calendar';
import { Database } from '../platform/database/database';
import { allOf, query, queryNumber, selectRows, sql, verbatim } from '../platform/database/rows';
import type { Sql } from '../platform/database/rows';
import { limitTo, mentions, orderBy } from '../platform/slices';
import type { Slice, Sort, Window } from '../platform/slices';
import type { Actor } from '../users/actor';

export const NEWEST_FIRST: Sort = ['created_at', 'DESC'];
export const OLDEST_FIRST: Sort = ['created_at', 'ASC'];

const SEARCHED_COLUMN = {
  all: 'search_all',
  order_number: 'search_number',
  project_name: 'search_project',
  ordered_by: 'search_orderer',
};

/** Suggestions come from this many of the newest matches. */
const SUGGESTION_SAMPLE = 100;

@Injectable()
export class OrderListsService {
  constructor(
    private readonly database: Database,
    private readonly calendar: Calendar,
    private readonly links: FileLinks,
  ) {}

  async get(actor: Actor, id: number): Promise<Order> {
    return presentOrder(await loadOrder(this.database.read, id), this.links.madeFor(actor));
  }

  /** An order must pass all the filters: a route's own, and the one that was sent. */
  async list(
    actor: Actor,
    filters: OrderFilter[],
    sort: Sort,
    window: Window,
  ): Promise<Slice<Order>> {
    const { read } = this.database;
    const where = await this.matching(filters);
    const unfinishedFirst =
      sort === NEWEST_FIRST && filters.some(({ queue }) => queue === 'warehouse-orders');
    const order = sql`${verbatim(unfinishedFirst ? 'unfinished DESC,' : '')} ${orderBy('orders', sort)}`;
    const rows = await selectRows(
      read,
      OrderRow,
      sql`WHERE ${where} ORDER BY ${order} ${limitTo(window)}`,
    );
    const linkTo = this.links.madeFor(actor);
    const isLastPage = rows.length < window.limit && (rows.length > 0 || window.offset === 0);
    return {
      rows: (await withParts(read, rows)).map((record) => presentOrder(record, linkTo)),
      total: isLastPage
        ? window.offset + rows.length
        : await queryNumber(read, sql`SELECT COUNT(*) FROM orders WHERE ${where}`),
    };
  }

  async suggest({ q, search_type = 'all' }: OrderFilter): Promise<Suggestion[]> {
    if (!q) return [];
    const matches = await selectRows(
      this.database.read,
      OrderRow,
      sql`WHERE ${await this.matching([{ q, search_type }])}
          ORDER BY ${orderBy('orders', NEWEST_FIRST)} LIMIT ${SUGGESTION_SAMPLE}`,
    );
    const creators = await this.everyone();
    const candidates = matches.flatMap((order) => {
      const creator = creators.find(({ id }) => id === order.user_id);
      return [
        ['order_number', order.order_number],
        ['project_name', order.project_name],
        ['ordered_by', order.ordered_by],
        ['user', creator?.username ?? ''],
        ['user', creator?.full_name ?? ''],
      ] satisfies [SearchType, string][];
    });
    const found = new Map<string, Suggestion>();
    for (const [type, value] of candidates) {
      const isWanted = (search_type === 'all' || search_type === type) && mentions(value, q);
      if (isWanted && !found.has(value))
        found.set(value, { type, label: SEARCH_TYPE_LABELS[type], value });
    }
    return [...found.values()].slice(0, LIMITS.suggestions);
  }

  /** Archived users too, since their orders remain. */
  creators(): Promise<Person[]> {
    return this.everyone(
      sql`EXISTS (SELECT 1 FROM orders WHERE user_id = users.id AND ${VISIBLE})`,
    );
  }

  private everyone(where = sql`TRUE`): Promise<Person[]> {
    return query(
      this.database.read,
      sql`SELECT id, username, full_name FROM users WHERE ${where} ORDER BY id`,
    );
  }

  private async matching(filters: OrderFilter[]): Promise<Sql> {
    const conditions: (Sql | false | undefined)[] = [VISIBLE];
    for (const {
      q,
      search_type,
      status,
      queue,
      order_type,
      user_id,
      created_from,
      created_to,
      id,
    } of filters) {
      conditions.push(
        id && sql`orders.id IN (${id})`,
        status?.length ? hasStatus(status) : undefined,
        queue && inQueue(queue),
        order_type && sql`order_type = ${order_type}`,
        user_id !== undefined && sql`user_id = ${user_id}`,
        !!created_from && sql`created_at >= ${this.calendar.startOf(created_from)}`,
        !!created_to && sql`created_at < ${this.calendar.endOf(created_to)}`,
        !!q && (await this.mentioning(q, search_type)),
      );
    }
    return allOf(conditions);
  }

  /** INSTR, unlike LIKE, gives no meaning to % and _. */
  private async mentioning(text: string, type: SearchType = 'all'): Promise<Sql> {
    const inColumn = (column: string) => sql`INSTR(${verbatim(column)}, ${foldText(text)}) > 0`;
    if (type !== 'all' && type !== 'user') return inColumn(SEARCHED_COLUMN[type]);
    const creators = (await this.everyone())
      .filter(({ username, full_name }) => mentions(username, text) || mentions(full_name, text))
      .map(({ id }) => id);
    const byCreator = sql`user_id IN (${creators})`;
    if (type === 'user') return byCreator;
    const anywhere = inColumn(SEARCHED_COLUMN.all);
    return creators.length > 0 ? sql`${byCreator} OR ${anywhere}` : anywhere;
  }
}
