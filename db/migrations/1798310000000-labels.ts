import type { MigrationInterface, QueryRunner } from 'typeorm';
import { addColumn, onlyForward } from '../alter-table';
import { code, createTable, id, idOf, index, name, primary, whole } from '../table-parts';

export class Labels1798310000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const column of ['vehicle', 'approved_address', 'approved_contact'])
      await addColumn(runner, 'outbound_batches', column, 'text NULL');
    // Earlier shipments keep what their delivery notes print today.
    await runner.query(
      `UPDATE outbound_batches SET
         approved_address = (SELECT delivery_address FROM orders WHERE orders.id = order_id),
         approved_contact = (SELECT contact FROM orders WHERE orders.id = order_id)
       WHERE approval_status = 'approved' AND approved_address IS NULL`,
    );
    await createTable(
      runner,
      'label_ranges',
      {
        id,
        batch_id: idOf('outbound_batches'),
        code_length: whole,
        first_code: code,
        last_code: code,
        model: name,
      },
      index('label_ranges_batch', 'batch_id'),
      index('label_ranges_code', 'code_length', 'first_code'),
    );
    await createTable(runner, 'locks', { name: primary(code) });
  }

  down(): Promise<void> {
    return onlyForward();
  }
}
