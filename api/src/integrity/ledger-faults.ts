import { isDeepStrictEqual } from 'node:util';
import type { EntityManager } from 'typeorm';
import { BEFORE_ALL_PERIODS, CustomerSumsRow } from '@api/order-core/entities';
import { sumLedger } from '@api/order-core/read/money-sums.queries';
import { query, selectRows, sql } from '@api/platform/database/rows';
import type { Sql } from '@api/platform/database/rows';

// The money that spans orders. Each order's own is checked with the order.

/** Each statement selects the ids of whatever has the fault. */
const FAULTS: [Sql, (id: number) => string][] = [
  [
    sql`SELECT entry.id FROM money_entries entry
        LEFT JOIN customers ON customers.id = entry.customer_id
        LEFT JOIN money_entries voided ON voided.id = entry.reverses_id
        WHERE entry.order_id IS NULL AND NOT COALESCE(
          customers.id IS NOT NULL AND entry.allocated = 0 AND CASE entry.kind
            WHEN 'opening' THEN entry.paid = 0 AND entry.day = ${BEFORE_ALL_PERIODS}
            WHEN 'payment' THEN entry.ordered = 0 AND entry.paid <> 0 AND entry.reverses_id IS NULL
            WHEN 'reversal' THEN entry.ordered = 0 AND entry.paid = -voided.paid
              AND voided.kind = 'payment' AND voided.order_id IS NULL
              AND voided.day = entry.day AND voided.customer_id = entry.customer_id
          END, FALSE)`,
    (id) => `Money entry ${id} of a customer does not add up, or its customer is gone.`,
  ],
  [
    sql`SELECT shares.receipt_id AS id FROM (
          SELECT receipt_id, SUM(fen) AS total, MIN(fen) AS least_share,
            MIN(customer_id) AS first_customer, MAX(customer_id) AS last_customer
          FROM (
            SELECT receipt_id, customer_id, SUM(allocated) AS fen FROM money_entries
            WHERE receipt_id IS NOT NULL GROUP BY receipt_id, order_id, customer_id
          ) by_order WHERE fen <> 0 GROUP BY receipt_id
        ) shares
        LEFT JOIN money_entries receipt ON receipt.id = shares.receipt_id
          AND receipt.kind = 'payment' AND receipt.order_id IS NULL
        LEFT JOIN money_entries opposite ON opposite.reverses_id = shares.receipt_id
        WHERE receipt.id IS NULL OR opposite.id IS NOT NULL OR total > receipt.paid OR least_share < 0
          OR first_customer <> receipt.customer_id OR last_customer <> receipt.customer_id`,
    (id) => `Receipt ${id} has allocations that it cannot have paid for.`,
  ],
  [
    // A merge may offset a prepayment against a debt, so every prepayment that was entered counts.
    sql`SELECT customer_id AS id FROM money_entries GROUP BY customer_id
        HAVING SUM(CASE WHEN order_id IS NOT NULL THEN 0 - allocated
          WHEN ordered < 0 THEN 0 - ordered ELSE paid END) < 0`,
    (id) => `Customer ${id} has had more allocated or refunded than it paid.`,
  ],
];

async function wronglySummed(view: EntityManager): Promise<number[]> {
  const byCustomer = (rows: CustomerSumsRow[]) =>
    new Map(rows.map((row) => [row.customer_id, { ...row }]));
  const stored = byCustomer(await selectRows(view, CustomerSumsRow, sql``));
  const summed = byCustomer(await sumLedger(view));
  return [...new Set([...stored.keys(), ...summed.keys()])].filter(
    (id) => !isDeepStrictEqual(stored.get(id), summed.get(id)),
  );
}

export async function ledgerFaults(view: EntityManager): Promise<string[]> {
  const faults = (await wronglySummed(view)).map(
    (id) => `Customer ${id} is not in customer_sums as its money entries say.`,
  );
  for (const [statement, describe] of FAULTS) {
    for (const { id } of await query<{ id: number }>(view, statement)) faults.push(describe(id));
  }
  return faults;
}
