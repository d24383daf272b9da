import type { MigrationInterface, QueryRunner } from 'typeorm';
import { addColumn, addIndex, onlyForward } from '../alter-table';
import { index } from '../table-parts';

/** `addIndex` takes only whole columns. */
async function addSpecialIndex(
  runner: QueryRunner,
  table: string,
  name: string,
  definition: string,
) {
  if (runner.dataSource.options.type !== 'mysql') {
    await runner.query(`CREATE INDEX IF NOT EXISTS ${name} ON ${table} ${definition}`);
    return;
  }
  const shown = `SHOW INDEX FROM ${table} WHERE Key_name = ?`;
  if ((await runner.manager.query<unknown[]>(shown, [name])).length > 0) return;
  await runner.query(`CREATE INDEX ${name} ON ${table} ${definition}`);
}

/**
 * An index for each filter and sort of the lists that had to read every order, and the time by which
 * a search sorts its hits.
 */
export class ListIndexes1799000010000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    const byAge = ['created_at', 'id', 'deleted'];
    await addIndex(runner, 'orders', index('orders_status', 'status', ...byAge));
    await addIndex(runner, 'orders', index('orders_type', 'order_type', ...byAge));
    await addIndex(runner, 'orders', index('orders_due', 'due_date'));
    const quantity = '((COALESCE(door_count, total_quantity)))';
    await addSpecialIndex(runner, 'orders', 'orders_quantity', quantity);
    const isMysql = runner.dataSource.options.type === 'mysql';
    const held = isMysql ? '(hold(1))' : '(id) WHERE hold IS NOT NULL';
    for (const table of ['orders', 'customers'])
      await addSpecialIndex(runner, table, `${table}_held`, held);
    await addColumn(runner, 'search_texts', 'created_key', "VARCHAR(30) NOT NULL DEFAULT ''");
    await runner.query(`UPDATE search_texts SET created_key =
      (SELECT CAST(created_at AS CHAR) FROM orders WHERE id = order_id)
      WHERE order_id IN (SELECT id FROM orders)`);
    await addIndex(runner, 'search_texts', index('search_texts_project', 'project_key'));
    await addIndex(runner, 'search_texts', index('search_texts_orderer', 'orderer_key'));
    await addIndex(runner, 'outbound_batches', index('outbound_batches_created', 'created_at'));
  }

  down(): Promise<void> {
    return onlyForward();
  }
}
