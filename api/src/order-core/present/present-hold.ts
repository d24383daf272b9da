import type { Hold } from '@contract';
import type { OrderRecord } from '../read/order-record';

export function presentHold(record: Pick<OrderRecord, 'hold' | 'person'>): Hold | null {
  if (!record.hold) return null;
  const { user_id, ...hold } = record.hold;
  return { ...hold, user: record.person(user_id) };
}
