import { MOVEMENT_KIND, MOVEMENT_KINDS } from '@contract';
import type { LedgerLine, LedgerQuery, LedgerTotal, Movement, MovementKind } from '@contract';
import { UNFINISHED, isOfCustomer } from '@api/order-core/read/order-filters';
import { everyWord, orderHasWord } from '@api/order-core/search/word-search.queries';
import type { Period } from '@api/platform/calendar';
import { allOf, query, queryNumber, sql } from '@api/platform/database/rows';
import type { Reader, Sql } from '@api/platform/database/rows';
import { limitTo } from '@api/platform/paged-lists';
import type { PagedRows, Window } from '@api/platform/paged-lists';
import { COUNTED_AS, COUNTED_AT, countedIn } from './counted-movements.queries';

const NAMES = sql`orders.id AS order_id, orders.order_number, orders.project_name, orders.customer_id,
  COALESCE((SELECT name FROM customers WHERE id = orders.customer_id), orders.customer) AS customer,
  product_types.name AS product_type_name, product_types.display_name AS product_type_label`;

const JOIN_NAMES = sql`JOIN orders ON orders.id = entry.order_id
  JOIN product_types ON product_types.id = entry.product_type_id`;

const matching = ({ q, order_id, customer_id, product_type_name }: LedgerQuery): Sql =>
  allOf([
    !!q && everyWord(q, (word) => orderHasWord(sql`entry.order_id`, word)),
    order_id !== undefined && sql`entry.order_id = ${order_id}`,
    customer_id !== undefined && isOfCustomer(sql`entry.order_id`, customer_id),
    !!product_type_name && sql`product_types.name = ${product_type_name}`,
  ]);

/** A line for each order and type that held stock when the period began, or moved any during it. */
function ledgerLines({ start, end }: Period): Sql {
  const during = (column: string) => {
    const kinds = MOVEMENT_KINDS.filter((kind) => MOVEMENT_KIND[kind].column === column);
    return sql`SUM(CASE WHEN ${COUNTED_AT} >= ${start} AND ${COUNTED_AS} IN (${kinds}) THEN quantity ELSE 0 END)`;
  };
  // An order that is over holds no stock, so it held none in the period unless some has moved since
  // the period began. Only the movements' dates are trusted, since the clock may have been wrong.
  // Without the `+ 0`, SQLite would read every order, to have them sorted by id for the UNION.
  const mayHoldStock = sql`
    SELECT id + 0 AS id FROM orders WHERE stock_moved_until >= ${start} AND stock_moved_from < ${end}
    UNION SELECT id FROM orders WHERE ${UNFINISHED}`;
  return sql`(
    SELECT order_id, product_type_id,
      SUM(CASE WHEN ${COUNTED_AT} < ${start} THEN quantity ELSE 0 END) AS opening,
      ${during('inbound')} AS inbound,
      0 - ${during('outbound')} AS outbound,
      ${during('adjustment')} AS adjustment,
      SUM(quantity) AS closing
    FROM (${mayHoldStock}) candidate CROSS JOIN stock_movements entry ON order_id = candidate.id
    WHERE ${COUNTED_AT} < ${end}
    GROUP BY order_id, product_type_id
    HAVING closing <> 0 OR MAX(${COUNTED_AT}) >= ${start}
  ) entry`;
}

export const totalsByType = (reader: Reader, period: Period, filter: LedgerQuery) =>
  query<LedgerTotal & { line_count: number }>(
    reader,
    sql`SELECT product_types.name AS product_type_name, product_types.display_name AS product_type_label,
            SUM(opening) AS opening, SUM(inbound) AS inbound, SUM(outbound) AS outbound,
            SUM(adjustment) AS adjustment, SUM(closing) AS closing, COUNT(*) AS line_count
          FROM ${ledgerLines(period)} ${JOIN_NAMES} WHERE ${matching(filter)}
          GROUP BY product_types.id ORDER BY product_types.id`,
  );

export const selectLines = (reader: Reader, period: Period, filter: LedgerQuery, window: Window) =>
  query<Omit<LedgerLine, 'remark'>>(
    reader,
    sql`SELECT ${NAMES}, opening, inbound, outbound, adjustment, closing, orders.deleted
          FROM ${ledgerLines(period)} ${JOIN_NAMES} WHERE ${matching(filter)}
          ORDER BY entry.order_id, entry.product_type_id ${limitTo(window)}`,
  );

type MovementFound = Omit<Movement, 'label' | 'user' | 'created_at' | 'counted_at'> & {
  kind: MovementKind;
  user_id: number;
  username: string;
  full_name: string;
  created_at: Date | string;
  counted_at: Date | string | null;
};

export async function selectMovements(
  reader: Reader,
  period: Period,
  filter: LedgerQuery,
  window: Window,
): Promise<PagedRows<MovementFound>> {
  const where = sql`WHERE ${countedIn(period)} AND ${matching(filter)}`;
  // Without the COALESCE, MySQL would walk the index of times from the first day, to save a sort.
  const oldestFirst = sql`ORDER BY COALESCE(entry.created_at, ''), entry.id`;
  const rows = await query<MovementFound>(
    reader,
    sql`SELECT entry.id, ${NAMES}, kind, quantity, reason, entry.created_at, entry.counted_at,
            entry.user_id, username, full_name,
            COALESCE(inbound_batches.batch_number, outbound_batches.batch_number, '') AS batch_number
          FROM stock_movements entry ${JOIN_NAMES}
          JOIN users ON users.id = entry.user_id
          LEFT JOIN inbound_batches ON inbound_batches.id = inbound_batch_id
          LEFT JOIN outbound_batches ON outbound_batches.id = outbound_batch_id
          ${where} ${oldestFirst} ${limitTo(window)}`,
  );
  const count = sql`SELECT COUNT(*) FROM stock_movements entry ${JOIN_NAMES} ${where}`;
  return { rows, total: await queryNumber(reader, count) };
}
