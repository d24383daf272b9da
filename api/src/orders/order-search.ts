import { Injectable } from '@nestjs/common';
import {
  DELIVERED_STATUSES,
  DUE_SOON_DAYS,
  LIMITS,
  SEARCH_TYPE_LABELS,
  addDays,
  foldText,
} from '../../contract';
import type { DueState, OrderFilter, Person, SearchType, Suggestion } from '../../contract';
import { OrderRow } from '../order-core/entities';
import { UNFINISHED, VISIBLE, hasStatus, inQueue } from '../order-core/read/order-filters';
import { Calendar } from '../platform/calendar';
import { Database } from '../platform/database/database';
import { allOf, query, selectRows, sql, verbatim } from '../platform/database/rows';
import type { Sql } from '../platform/database/rows';
import { mentions } from '../platform/paged-lists';

const SEARCHED_COLUMN = {
  all: 'search_all',
  order_number: 'search_number',
  project_name: 'search_project',
  ordered_by: 'search_orderer',
};

/** Suggestions come from this many of the newest matches. */
const SUGGESTION_SAMPLE = 100;

/** Turns filters and search text into SQL. */
@Injectable()
export class OrderSearch {
  constructor(
    private readonly database: Database,
    private readonly calendar: Calendar,
  ) {}

  /** An order must pass all the filters: a route's own, and the one that was sent. */
  async matching(filters: OrderFilter[]): Promise<Sql> {
    const conditions: (Sql | false | undefined)[] = [];
    for (const filter of filters) {
      const { id, status, queue, order_type, user_id, created_from, created_to, due, changed, q } =
        filter;
      conditions.push(
        id && sql`orders.id IN (${id})`,
        status?.length ? hasStatus(status) : undefined,
        queue && inQueue(queue),
        order_type && sql`order_type = ${order_type}`,
        user_id !== undefined && sql`user_id = ${user_id}`,
        !!created_from && sql`created_at >= ${this.calendar.startOf(created_from)}`,
        !!created_to && sql`created_at < ${this.calendar.endOf(created_to)}`,
        due && this.due(due),
        changed && sql`${UNFINISHED} AND change_warnings <> '[]'`,
        !!q && (await this.mentioning(q, filter.search_type)),
      );
    }
    return allOf([...conditions, VISIBLE]);
  }

  async suggest({ q, search_type = 'all' }: OrderFilter): Promise<Suggestion[]> {
    if (!q) return [];
    const matches = await selectRows(
      this.database.scan,
      OrderRow,
      sql`WHERE ${await this.matching([{ q, search_type }])} ORDER BY created_at DESC LIMIT ${SUGGESTION_SAMPLE}`,
    );
    const creators = await this.everyone();
    const candidates = matches.flatMap((order) => {
      const creator = creators.find(({ id }) => id === order.user_id);
      return [
        ['order_number', order.order_number],
        ['order_number', order.legacy_number],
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

  private due(state: DueState): Sql {
    const today = this.calendar.today();
    const when =
      state === 'overdue'
        ? sql`< ${today}`
        : sql`BETWEEN ${today} AND ${addDays(today, DUE_SOON_DAYS)}`;
    return sql`${UNFINISHED} AND status NOT IN (${DELIVERED_STATUSES}) AND due_date ${when}`;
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
