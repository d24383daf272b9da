import { LIMITS } from '@contract';
import type { LineCounts } from '@contract';
import { DifferenceRow } from '@api/order-core/entities';
import type { Difference } from '@api/order-core/entities';
import { query, selectByIds, selectRows, sql } from '@api/platform/database/rows';
import type { Reader } from '@api/platform/database/rows';

export const loadDifferences = async (reader: Reader, requestId: number) =>
  (await selectByIds(reader, DifferenceRow, 'request_id', [requestId])).map(
    (row) => row.difference,
  );

/** Reads a request's differences, but only the first few of its added, changed and removed lines. */
export async function loadFirstDifferences(reader: Reader, requestId: number) {
  const kinds = await query<{ kind: Difference['kind']; total: number }>(
    reader,
    sql`SELECT kind, COUNT(*) AS total FROM change_request_differences
        WHERE request_id = ${requestId} GROUP BY kind`,
  );
  const counts: LineCounts = { added: 0, changed: 0, removed: 0 };
  const differences: Difference[] = [];
  for (const { kind, total } of kinds) {
    const areLines = kind === 'added' || kind === 'changed' || kind === 'removed';
    if (areLines) counts[kind] = total;
    const rows = await selectRows(
      reader,
      DifferenceRow,
      sql`WHERE request_id = ${requestId} AND kind = ${kind}
          ORDER BY id LIMIT ${areLines ? LIMITS.listedLines : total}`,
    );
    differences.push(...rows.map((row) => row.difference));
  }
  return { differences, counts };
}
