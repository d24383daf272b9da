import type { EntityManager } from 'typeorm';
import { OrderCounterRow } from './entities';

/** A new order has no row to lock yet, so creators take turns on the day's counter. */
export async function lockDay(transaction: EntityManager, day: string): Promise<void> {
  const { affected } = await transaction.update(OrderCounterRow, { day }, { day });
  if (!affected) await transaction.insert(OrderCounterRow, { day, last_number: 0 });
}

export const orderNumber = (day: string, number: number): string =>
  `FD${day.replaceAll('-', '')}-${String(number).padStart(3, '0')}`;

/** Call with the day locked. */
export async function takeOrderNumber(transaction: EntityManager, day: string): Promise<string> {
  const { last_number } = await transaction.findOneByOrFail(OrderCounterRow, { day });
  await transaction.update(OrderCounterRow, { day }, { last_number: last_number + 1 });
  return orderNumber(day, last_number + 1);
}
