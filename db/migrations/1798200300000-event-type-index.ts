import type { MigrationInterface, QueryRunner } from 'typeorm';
import { addIndex, onlyForward } from '../alter-table';
import { index } from '../table-parts';

/** Lets a report find one period's decisions without reading every order's timeline. */
export class EventTypeIndex1798200300000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await addIndex(runner, 'order_events', index('order_events_type', 'type', 'created_at'));
  }

  down(): Promise<void> {
    return onlyForward();
  }
}
