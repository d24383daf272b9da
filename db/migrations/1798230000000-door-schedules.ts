import type { MigrationInterface, QueryRunner } from 'typeorm';
import { addColumn, onlyForward } from '../alter-table';
import {
  code,
  createTable,
  flag,
  id,
  idOf,
  index,
  name,
  optional,
  text,
  whole,
} from '../table-parts';

const doorPart = {
  id,
  order_id: idOf('orders'),
  door_id: idOf('door_lines'),
  product_type_id: idOf('product_types'),
  inbound_batch_id: optional(idOf('inbound_batches')),
  outbound_batch_id: optional(idOf('outbound_batches')),
};

export class DoorSchedules1798230000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await addColumn(runner, 'orders', 'door_count', 'integer NULL');
    await addColumn(runner, 'inbound_batches', 'door_choice', 'varchar(64) NULL');
    await addColumn(runner, 'outbound_batches', 'door_choice', 'varchar(64) NULL');
    await createTable(
      runner,
      'door_lines',
      {
        id,
        order_id: idOf('orders'),
        position: whole,
        removed: flag,
        mark: name,
        building: name,
        rating: name,
        hand: name,
        remarks: text,
        width: optional(whole),
        height: optional(whole),
        quantity: whole,
        product_type_ids: text,
      },
      index('door_lines_order', 'order_id', 'removed', 'position'),
    );
    await createTable(
      runner,
      'batch_doors',
      { ...doorPart, quantity: whole, description: text },
      index('batch_doors_inbound', 'inbound_batch_id'),
      index('batch_doors_outbound', 'outbound_batch_id'),
    );
    await createTable(
      runner,
      'door_movements',
      { ...doorPart, kind: code, inbound: whole, outbound: whole },
      index('door_movements_order', 'order_id', 'door_id', 'product_type_id'),
    );
    await createTable(
      runner,
      'event_doors',
      { id, event_id: idOf('order_events'), label: text, text_before: text, text_after: text },
      index('event_doors_event', 'event_id'),
    );
  }

  down(): Promise<void> {
    return onlyForward();
  }
}
