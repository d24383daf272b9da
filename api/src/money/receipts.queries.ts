import type { ReceiptReportQuery } from '@contract';
import { MoneyEntryRow } from '@api/order-core/entities';
import { NOT_VOIDED } from '@api/order-core/read/money-sums.queries';
import type { Period } from '@api/platform/calendar';
import { allOf, isMysql, query, queryNumber, selectRows, sql } from '@api/platform/database/rows';
import type { Reader, Sql } from '@api/platform/database/rows';
import { limitTo } from '@api/platform/paged-lists';
import type { Window } from '@api/platform/paged-lists';
import { customersMatching } from './balances.queries';

/** The payments and refunds of a period that have not been voided, as a bank would list them. */
export const receiptsMatching = (filter: ReceiptReportQuery, { from, to }: Period): Sql =>
  allOf([
    sql`kind = 'payment' AND day >= ${from} AND day <= ${to} AND ${NOT_VOIDED}`,
    // COALESCE keeps the database on the index of days, since one account may hold years.
    !!filter.account && sql`COALESCE(account, '') = ${filter.account}`,
    customersMatching(filter),
  ]);

export const totalsByAccount = (reader: Reader, matching: Sql) =>
  query<{ account: string; count: number; amount: number; received: number }>(
    reader,
    sql`SELECT COALESCE(account, '') AS account, COUNT(*) AS count, SUM(paid) AS amount,
          SUM(CASE WHEN paid > 0 THEN paid ELSE 0 END) AS received
        FROM money_entries entry WHERE ${matching} GROUP BY 1 ORDER BY 1`,
  );

export const pageOfReceipts = (reader: Reader, matching: Sql, window: Window) =>
  selectRows(
    reader,
    MoneyEntryRow,
    sql`JOIN (
          SELECT id FROM money_entries entry WHERE ${matching} ORDER BY day, id ${limitTo(window)}
        ) page ON page.id = money_entries.id ORDER BY day, page.id`,
  );

/** A page of all that a customer has paid, voided or not, the newest first. */
export async function receiptsOfCustomer(reader: Reader, customerId: number, window: Window) {
  const where = sql`WHERE customer_id = ${customerId} AND kind = 'payment'`;
  const page = sql`${where} ORDER BY day DESC, id DESC ${limitTo(window)}`;
  return {
    rows: await selectRows(reader, MoneyEntryRow, page),
    total: await queryNumber(reader, sql`SELECT COUNT(*) FROM money_entries ${where}`),
  };
}

const ACCOUNTS_SUGGESTED = 20;

/** MySQL jumps through the index from one account to the next. SQLite does so only if it is told how. */
export async function accountsUsed(reader: Reader): Promise<string[]> {
  const lastUsedFirst = isMysql(reader)
    ? sql`SELECT account FROM money_entries WHERE account IS NOT NULL
          GROUP BY account ORDER BY MAX(id) DESC`
    : sql`WITH RECURSIVE used (account) AS (
            SELECT MIN(account) FROM money_entries WHERE account IS NOT NULL
            UNION ALL SELECT (SELECT MIN(account) FROM money_entries WHERE account > used.account)
            FROM used WHERE account IS NOT NULL
          )
          SELECT account FROM used WHERE account IS NOT NULL
          ORDER BY (SELECT MAX(id) FROM money_entries WHERE account = used.account) DESC`;
  const rows = await query<{ account: string }>(
    reader,
    sql`${lastUsedFirst} LIMIT ${ACCOUNTS_SUGGESTED}`,
  );
  return rows.map(({ account }) => account);
}
