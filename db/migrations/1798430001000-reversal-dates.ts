import type { MigrationInterface, QueryRunner } from 'typeorm';
import { addColumn, addIndex, onlyForward } from '../alter-table';
import { index } from '../table-parts';

interface Movement {
  id: number;
  order_id: number;
  product_type_id: number;
  kind: string;
  quantity: number;
  inbound_batch_id: number | null;
  /** As the driver gives it, so that it can be written back. Either form sorts by time. */
  at: Date | string;
}

/** The receipt's time, or else the first time after it from which the stock covers the reversal. */
function timeOf(reversal: Movement, earlier: Movement[]): Movement['at'] {
  const byTime = earlier.toSorted((a, b) => Number(a.at > b.at) - Number(a.at < b.at));
  let stock = byTime.reduce((sum, one) => sum + one.quantity, reversal.quantity);
  for (const { at, quantity, inbound_batch_id } of byTime.reverse()) {
    stock -= quantity;
    if (quantity > 0 && (stock < 0 || inbound_batch_id === reversal.inbound_batch_id)) return at;
  }
  return reversal.at;
}

/** Gives each stored reversal the time at which reports count it. */
export class ReversalDates1798430001000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await addColumn(runner, 'stock_movements', 'counted_at', 'datetime(3) NULL');
    const movements = (await runner.query(`
      SELECT id, order_id, product_type_id, kind, quantity, inbound_batch_id, created_at AS at
      FROM stock_movements
      WHERE order_id IN (SELECT order_id FROM stock_movements WHERE kind = 'reversal')
      ORDER BY id`)) as Movement[];

    const histories = new Map<string, Movement[]>();
    for (const movement of movements) {
      const key = `${movement.order_id} ${movement.product_type_id}`;
      const earlier = histories.get(key) ?? [];
      if (movement.kind === 'reversal') {
        movement.at = timeOf(movement, earlier);
        await runner.query('UPDATE stock_movements SET counted_at = ? WHERE id = ?', [
          movement.at,
          movement.id,
        ]);
      }
      histories.set(key, [...earlier, movement]);
    }
    await addIndex(runner, 'stock_movements', index('stock_movements_counted', 'counted_at'));
  }

  down(): Promise<void> {
    return onlyForward();
  }
}
