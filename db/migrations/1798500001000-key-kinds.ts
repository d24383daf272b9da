import type { MigrationInterface, QueryRunner } from 'typeorm';
import { addColumn, onlyForward } from '../alter-table';

/** A kind was stored as minus its place in this list, in `order_id` or else in `batch_id`. */
const KINDS = [
  'customer',
  'createUser',
  'updateUser',
  'deleteUser',
  'updateProfile',
  'handOver',
  'createRole',
  'updateRole',
  'deleteRole',
  'createProductType',
  'updateProductType',
  'createRobot',
  'updateRobot',
  'deleteRobot',
  'dismissMention',
  'sameAmount',
];

/** SQLite cannot change a column, so there a new one takes its place. The whole migration is one transaction there. */
const NULLABLE_ORDER_ID = {
  mysql: ['ALTER TABLE idempotency_keys MODIFY order_id integer NULL'],
  sqlite: [
    'ALTER TABLE idempotency_keys RENAME COLUMN order_id TO old_order_id',
    'ALTER TABLE idempotency_keys ADD COLUMN order_id integer NULL',
    'UPDATE idempotency_keys SET order_id = old_order_id',
    'ALTER TABLE idempotency_keys DROP COLUMN old_order_id',
  ],
};

/** A key says what was written in `kind`, and its ids are real ids or null. */
export class KeyKinds1798500001000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await addColumn(runner, 'idempotency_keys', 'kind', 'varchar(64) NULL');
    const engine = runner.dataSource.options.type === 'mysql' ? 'mysql' : 'sqlite';
    for (const statement of NULLABLE_ORDER_ID[engine]) await runner.query(statement);

    // A voided key had the same 0 as a customer's write.
    await runner.query("UPDATE idempotency_keys SET order_id = NULL WHERE fingerprint = 'void'");
    for (const [place, kind] of KINDS.entries()) {
      for (const column of ['order_id', 'batch_id']) {
        await runner.query(
          `UPDATE idempotency_keys SET kind = '${kind}', ${column} = NULL WHERE ${column} = ${-place}`,
        );
      }
    }
  }

  down(): Promise<void> {
    return onlyForward();
  }
}
