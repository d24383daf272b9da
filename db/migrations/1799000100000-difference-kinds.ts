import type { MigrationInterface, QueryRunner } from 'typeorm';
import { addColumn, addIndex, onlyForward } from '../alter-table';
import { index } from '../table-parts';

const TABLE = 'change_request_differences';
const KINDS = ['field', 'quantity', 'file', 'schedule', 'added', 'changed', 'removed', 'sequence'];

/** Gives each difference of a change request its kind in a column, by which lines are counted. */
export class DifferenceKinds1799000100000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await addColumn(runner, TABLE, 'kind', 'varchar(64) NULL');
    // MySQL's JSON functions refuse half a character, which stored text may hold. Quotes in users'
    // text are escaped, so it cannot match.
    const cases = KINDS.map((kind) => `WHEN difference LIKE '%"kind":"${kind}"%' THEN '${kind}'`);
    await runner.query(`UPDATE ${TABLE} SET kind = CASE ${cases.join(' ')} END WHERE kind IS NULL`);
    await addIndex(runner, TABLE, index('change_request_differences_kind', 'request_id', 'kind'));
  }

  down(): Promise<void> {
    return onlyForward();
  }
}
