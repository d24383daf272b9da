import { Injectable } from '@nestjs/common';
import { MOVEMENT_KIND, ledgerTotalResponse, sumBy } from '@contract';
import type { LedgerLine, LedgerQuery, LedgerTotal, Movement } from '@contract';
import type { Period } from '@api/platform/calendar';
import { Database } from '@api/platform/database/database';
import { instantOf } from '@api/platform/database/rows';
import type { Asker } from '@api/platform/database/scan-queue';
import type { PagedRows, Window } from '@api/platform/paged-lists';
import { selectLines, selectMovements, totalsByType } from './ledger.queries';

/** The stock ledger (收发存). Unlike the lists, it still shows deleted orders. */
@Injectable()
export class LedgerService {
  constructor(private readonly database: Database) {}

  async totals(
    period: Period,
    filter: LedgerQuery,
    asker: Asker,
  ): Promise<{ totals: LedgerTotal[]; lines: number }> {
    const groups = await totalsByType(this.database.scan('report', asker), period, filter);
    return {
      lines: sumBy(groups, (group) => group.line_count),
      totals: groups.map((group) => ledgerTotalResponse.parse(group)),
    };
  }

  async lines(period: Period, filter: LedgerQuery, window: Window): Promise<LedgerLine[]> {
    const lines = await selectLines(this.database.scan('report', window), period, filter, window);
    return lines.map((line) => ({
      ...line,
      deleted: Boolean(line.deleted),
      remark: line.deleted ? '已删除' : '',
    }));
  }

  async movements(
    period: Period,
    filter: LedgerQuery,
    window: Window,
  ): Promise<PagedRows<Movement>> {
    const scan = this.database.scan('report', window);
    const { rows, total } = await selectMovements(scan, period, filter, window);
    return {
      rows: rows.map(({ user_id: id, username, full_name, ...movement }) => ({
        ...movement,
        label: MOVEMENT_KIND[movement.kind].label,
        user: { id, username, full_name },
        created_at: instantOf(movement.created_at).toISOString(),
        counted_at: instantOf(movement.counted_at ?? movement.created_at).toISOString(),
      })),
      total,
    };
  }
}
