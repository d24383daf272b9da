import type { MigrationInterface, QueryRunner } from 'typeorm';
import { addColumn, onlyForward } from '../alter-table';
import { code, createTable, id, idOf, index, instant, optional, text } from '../table-parts';

export class ChangeRequests1798300000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await addColumn(runner, 'orders', 'needs_recheck', 'boolean NOT NULL DEFAULT 0');
    await addColumn(runner, 'orders', 'open_change_request', 'text NULL');
    await createTable(
      runner,
      'change_requests',
      {
        id,
        order_id: idOf('orders'),
        approval_status: code,
        reason: text,
        user_id: idOf('users'),
        created_at: instant,
        approval_notes: text,
        closed_by: optional(idOf('users')),
        closed_at: optional(instant),
      },
      index('change_requests_order', 'order_id'),
    );
    await createTable(
      runner,
      'change_request_differences',
      { id, request_id: idOf('change_requests'), difference: text },
      index('change_request_differences_request', 'request_id'),
    );
  }

  down(): Promise<void> {
    return onlyForward();
  }
}
