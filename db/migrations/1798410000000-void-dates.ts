import type { MigrationInterface, QueryRunner } from 'typeorm';
import { onlyForward } from '../alter-table';

/** Counts each stored void on the day of its payment. `created_at` still says when it was made. */
export class VoidDates1798410000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    const voids = (await runner.query(`
      SELECT opposite.id, payment.day
      FROM money_entries opposite JOIN money_entries payment ON payment.id = opposite.reverses_id
      WHERE opposite.day <> payment.day`)) as { id: number; day: string }[];
    for (const { id, day } of voids) {
      await runner.query('UPDATE money_entries SET day = ? WHERE id = ?', [day, id]);
    }
  }

  down(): Promise<void> {
    return onlyForward();
  }
}
