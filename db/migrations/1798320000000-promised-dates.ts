import type { MigrationInterface, QueryRunner } from 'typeorm';
import { addColumn, addIndex, onlyForward } from '../alter-table';
import { index } from '../table-parts';

const PROMISES = "('order_placement_approved', 'imported')";

interface Details {
  changes?: { field: string; before: string }[];
}

/** Notes the due date that each order had at placement approval or import. */
export class PromisedDates1798320000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await addColumn(runner, 'orders', 'promised_date', 'varchar(64) NULL');
    await runner.query(`UPDATE orders SET promised_date = due_date
      WHERE id IN (SELECT order_id FROM order_events WHERE type IN ${PROMISES})`);

    // Latest first, so that what stays is the date before the first change.
    const amendments = (await runner.query(`SELECT order_id, details FROM order_events amendment
      WHERE type = 'amended' AND details LIKE '%due_date%' AND id > (
        SELECT MAX(id) FROM order_events WHERE order_id = amendment.order_id AND type IN ${PROMISES})
      ORDER BY id DESC`)) as { order_id: number; details: string }[];
    for (const { order_id, details } of amendments) {
      const { changes = [] } = JSON.parse(details) as Details;
      const change = changes.find(({ field }) => field === 'due_date');
      if (!change) continue;
      await runner.query('UPDATE orders SET promised_date = ? WHERE id = ?', [
        change.before || null,
        order_id,
      ]);
    }
    await addIndex(runner, 'orders', index('orders_promised', 'promised_date'));
  }

  down(): Promise<void> {
    return onlyForward();
  }
}
