import type { MigrationInterface, QueryRunner } from 'typeorm';
import { onlyForward } from '../alter-table';
import { code, createTable, id, index, instant, name, text, whole } from '../table-parts';

export class DroppedRobotMessages1798200100000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await createTable(
      runner,
      'dropped_robot_messages',
      {
        id,
        robot_id: whole,
        event: code,
        order_id: whole,
        order_number: name,
        created_at: instant,
        reason: text,
      },
      index('dropped_robot_messages_robot', 'robot_id', 'id'),
    );
  }

  down(): Promise<void> {
    return onlyForward();
  }
}
