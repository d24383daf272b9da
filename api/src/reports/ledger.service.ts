import { Injectable } from '@nestjs/common';
import {
  MOVEMENT_KIND,
  MOVEMENT_KINDS,
  foldText,
  ledgerTotalResponse,
  sumBy,
} from '../../contract';
import type { LedgerLine, LedgerQuery, LedgerTotal, Movement, MovementKind } from '../../contract';
import { UNFINISHED } from '../order-core/read/order-filters';
import type { Period } from '../platform/calendar';
import { Database } from '../platform/database/database';
import { allOf, instantOf, query, queryNumber, sql } from '../platform/database/rows';
import type { Sql } from '../platform/database/rows';
import type { Asker } from '../platform/database/scan-queue';
import { limitTo } from '../platform/paged-lists';
import type { PagedRows, Window } from '../platform/paged-lists';

const NAMES = sql`orders.id AS order_id, orders.order_number, orders.project_name,
  product_types.name AS product_type_name, product_types.display_name AS product_type_label`;

const JOIN_NAMES = sql`JOIN orders ON orders.id = entry.order_id
  JOIN product_types ON product_types.id = entry.product_type_id`;

const matching = ({ q, order_id, product_type_name }: LedgerQuery): Sql =>
  allOf([
    !!q && sql`INSTR(orders.search_all, ${foldText(q)}) > 0`,
    order_id !== undefined && sql`entry.order_id = ${order_id}`,
    !!product_type_name && sql`product_types.name = ${product_type_name}`,
  ]);

/** A line for each order and type that held stock when the period began, or moved any during it. */
function ledgerLines({ start, end }: Period): Sql {
  const during = (column: string) => {
    const kinds = MOVEMENT_KINDS.filter((kind) => MOVEMENT_KIND[kind].column === column);
    return sql`SUM(CASE WHEN created_at >= ${start} AND kind IN (${kinds}) THEN quantity ELSE 0 END)`;
  };
  // An order that is over holds no stock, so it held none in the period unless some has moved since
  // the period began. Only the movements' dates are trusted, since the clock may have been wrong.
  const mayHoldStock = sql`
    SELECT id FROM orders WHERE stock_moved_until >= ${start} AND stock_moved_from < ${end}
    UNION SELECT id FROM orders WHERE ${UNFINISHED}`;
  return sql`(
    SELECT order_id, product_type_id,
      SUM(CASE WHEN created_at < ${start} THEN quantity ELSE 0 END) AS opening,
      ${during('inbound')} AS inbound,
      0 - ${during('outbound')} AS outbound,
      ${during('adjustment')} AS adjustment,
      SUM(quantity) AS closing
    FROM (${mayHoldStock}) candidate CROSS JOIN stock_movements ON order_id = candidate.id
    WHERE created_at < ${end}
    GROUP BY order_id, product_type_id
    HAVING closing <> 0 OR MAX(created_at) >= ${start}
  ) entry`;
}

type MovementFound = Omit<Movement, 'label' | 'user' | 'created_at'> & {
  kind: MovementKind;
  user_id: number;
  username: string;
  full_name: string;
  created_at: Date | string;
};

/** The stock ledger (收发存). It alone still shows deleted orders. */
@Injectable()
export class LedgerService {
  constructor(private readonly database: Database) {}

  async totals(
    period: Period,
    filter: LedgerQuery,
    asker: Asker,
  ): Promise<{ totals: LedgerTotal[]; lines: number }> {
    const groups = await query<LedgerTotal & { line_count: number }>(
      this.database.scan('report', asker),
      sql`SELECT product_types.name AS product_type_name, product_types.display_name AS product_type_label,
            SUM(opening) AS opening, SUM(inbound) AS inbound, SUM(outbound) AS outbound,
            SUM(adjustment) AS adjustment, SUM(closing) AS closing, COUNT(*) AS line_count
          FROM ${ledgerLines(period)} ${JOIN_NAMES} WHERE ${matching(filter)}
          GROUP BY product_types.id ORDER BY product_types.id`,
    );
    return {
      lines: sumBy(groups, (group) => group.line_count),
      totals: groups.map((group) => ledgerTotalResponse.parse(group)),
    };
  }

  async lines(period: Period, filter: LedgerQuery, window: Window): Promise<LedgerLine[]> {
    const lines = await query<Omit<LedgerLine, 'remark'>>(
      this.database.scan('report', window),
      sql`SELECT ${NAMES}, opening, inbound, outbound, adjustment, closing, orders.deleted
          FROM ${ledgerLines(period)} ${JOIN_NAMES} WHERE ${matching(filter)}
          ORDER BY entry.order_id, entry.product_type_id ${limitTo(window)}`,
    );
    return lines.map((line) => ({
      ...line,
      deleted: Boolean(line.deleted),
      remark: line.deleted ? '已删除' : '',
    }));
  }

  async movements(
    { start, end }: Period,
    filter: LedgerQuery,
    window: Window,
  ): Promise<PagedRows<Movement>> {
    const scan = this.database.scan('report', window);
    const where = sql`WHERE entry.created_at >= ${start} AND entry.created_at < ${end} AND ${matching(filter)}`;
    const found = await query<MovementFound>(
      scan,
      sql`SELECT entry.id, ${NAMES}, kind, quantity, reason, entry.created_at, entry.user_id, username, full_name,
            COALESCE(inbound_batches.batch_number, outbound_batches.batch_number, '') AS batch_number
          FROM stock_movements entry ${JOIN_NAMES}
          JOIN users ON users.id = entry.user_id
          LEFT JOIN inbound_batches ON inbound_batches.id = inbound_batch_id
          LEFT JOIN outbound_batches ON outbound_batches.id = outbound_batch_id
          ${where} ORDER BY entry.created_at, entry.id ${limitTo(window)}`,
    );
    return {
      rows: found.map(({ user_id: id, username, full_name, ...movement }) => ({
        ...movement,
        label: MOVEMENT_KIND[movement.kind].label,
        user: { id, username, full_name },
        created_at: instantOf(movement.created_at).toISOString(),
      })),
      total: await queryNumber(
        scan,
        sql`SELECT COUNT(*) FROM stock_movements entry ${JOIN_NAMES} ${where}`,
      ),
    };
  }
}
