import type { MigrationInterface, QueryRunner } from 'typeorm';
import { onlyForward } from '../alter-table';
import {
  code,
  createTable,
  id,
  idOf,
  index,
  instant,
  optional,
  text,
  unique,
  whole,
} from '../table-parts';

const fen = { type: 'bigint' };

export class Money1798240002000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await createTable(
      runner,
      'money_entries',
      {
        id,
        order_id: idOf('orders'),
        kind: code,
        ordered: fen,
        paid: fen,
        day: code,
        notes: text,
        reverses_id: optional(whole),
        user_id: idOf('users'),
        created_at: instant,
      },
      index('money_entries_order', 'order_id'),
      index('money_entries_day', 'day'),
      unique('money_entries_reverses', 'reverses_id'),
    );
  }

  down(): Promise<void> {
    return onlyForward();
  }
}
