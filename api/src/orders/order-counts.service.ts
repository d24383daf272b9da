import { Injectable } from '@nestjs/common';
import { ADMIN_COUNTS, QUEUES, USER_COUNTS, keysOf, pageQuery, sumBy } from '../../contract';
import type {
  AdminStats,
  CountFilter,
  OrderFilter,
  OrderStatus,
  QueueName,
  UserStats,
} from '../../contract';
import { DELETED_IDS, UNFINISHED, VISIBLE } from '../order-core/read/order-filters';
import { Clock } from '../platform/clock';
import { Database } from '../platform/database/database';
import { query, queryNumber, sql } from '../platform/database/rows';
import type { Reader, Sql } from '../platform/database/rows';
import type { Actor } from '../users/actor';

/**
 * Numbers are never reused and rows never removed, so the day counters add up to every order ever
 * made. That is a few thousand rows to read, where counting would read all of history.
 */
const ALL_VISIBLE = sql`
  (SELECT COALESCE(SUM(last_number), 0) FROM order_counters) -
  (SELECT COUNT(*) FROM (${DELETED_IDS}) hidden)`;

const NEVER_NARROWS = ['search_type', ...keysOf(pageQuery.shape)];
const HOLD_ALL_FINISHED: unknown[] = ['finished', 'warehouse-orders'] satisfies QueueName[];

const admitsAllFinished = (filter: OrderFilter): boolean =>
  Object.entries(filter).every(
    ([name, value]) =>
      !value ||
      NEVER_NARROWS.includes(name) ||
      (name === 'queue' && HOLD_ALL_FINISHED.includes(value)),
  );

@Injectable()
export class OrderCountsService {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** Counts what passes the filters. When that is all of history, it reads only the rest. */
  matching(reader: Reader, filters: OrderFilter[], where: Sql): Promise<number> {
    const count = filters.every(admitsAllFinished)
      ? sql`SELECT ${ALL_VISIBLE} - (SELECT COUNT(*) FROM orders WHERE ${UNFINISHED} AND NOT (${where}))`
      : sql`SELECT COUNT(*) FROM orders WHERE ${where}`;
    return queryNumber(reader, count);
  }

  forUser({ id }: Actor): Promise<UserStats> {
    const total = sql`SELECT COUNT(*) FROM orders WHERE user_id = ${id} AND ${VISIBLE}`;
    // The sum keeps the planner off the creator's index, which holds their whole history.
    return this.count(USER_COUNTS, total, sql`user_id + 0 = ${id}`);
  }

  async forConsole(): Promise<AdminStats> {
    const users = sql`SELECT COUNT(*) FROM users WHERE archived_at IS NULL`;
    return {
      ...(await this.count(ADMIN_COUNTS, ALL_VISIBLE, sql`TRUE`)),
      total_users: await queryNumber(this.database.read, users),
      last_updated: this.clock.now().toISOString(),
    };
  }

  /** One statement, so that the figures add up. Only unfinished orders are read; the rest follow. */
  private async count<Key extends string>(
    wanted: Record<Key, CountFilter>,
    total: Sql,
    where: Sql,
  ) {
    const groups = await query<{ status: OrderStatus | null; amount: number }>(
      this.database.read,
      sql`SELECT status, COUNT(*) AS amount FROM orders WHERE ${UNFINISHED} AND ${where} GROUP BY status
          UNION ALL SELECT NULL, (${total})`,
    );
    const amountIn = (statuses: readonly (OrderStatus | null)[]) =>
      sumBy(groups, ({ status, amount }) => (statuses.includes(status) ? amount : 0));
    const all = amountIn([null]);
    const unfinished = sumBy(groups, ({ amount }) => amount) - all;
    const amountOf = ({ status, queue }: CountFilter) => {
      if (queue === 'finished') return all - unfinished;
      if (queue) return amountIn(QUEUES[queue].statuses);
      return status ? amountIn([status]) : all;
    };
    return Object.fromEntries(keysOf(wanted).map((key) => [key, amountOf(wanted[key])])) as Record<
      Key,
      number
    >;
  }
}
