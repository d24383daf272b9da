import { doorName } from '@contract';
import type { Door, DoorPick } from '@contract';
import type { OrderRecord } from '@api/order-core/read/order-record';
import { badField } from '@api/platform/refusal';

/**
 * Returns a look-up for the rows of a request's `doors`. The look-up refuses a line or part that
 * the order lacks.
 */
export function namedPart(record: OrderRecord, schedule: Door[]) {
  const byId = new Map(schedule.map((door) => [door.id, door]));
  return ({ door_id, product_type_name: name }: Omit<DoorPick, 'quantity'>, index: number) => {
    const door = byId.get(door_id);
    if (!door)
      throw badField(`doors.${index}.door_id`, '所选的门不在该订单的门窗明细中，请刷新后重试');
    const part = door.parts.find(({ product_type_name }) => product_type_name === name);
    if (part) return { door, part: { ...part, quantity: door.quantity } };
    const sentence = `${doorName(door)} 没有部件“${record.typeLabel(name)}”`;
    throw badField(`doors.${index}.product_type_name`, sentence);
  };
}
