import { Injectable } from '@nestjs/common';
import {
  UNIT,
  certainStock,
  doorMatches,
  doorName,
  foldText,
  ofType,
  partKey,
  partsOf,
  sumBy,
  withStock,
} from '@contract';
import type { Door, DoorListQuery, ListedDoor, RecountInput } from '@contract';
import { InboundBatchRow, OutboundBatchRow } from '@api/order-core/entities';
import { loadOrder } from '@api/order-core/read/load-orders';
import type { OrderRecord } from '@api/order-core/read/order-record';
import { loadBatchDoors, loadSchedule } from '@api/order-core/read/schedule';
import { obeysStockRule } from '@api/order-core/write/derive';
import { describeShift, shiftDoors } from '@api/order-core/write/door-stock';
import { OrderWriter } from '@api/order-core/write/order-writer';
import { Database } from '@api/platform/database/database';
import { badField } from '@api/platform/refusal';
import type { Requester } from '@api/users/requester';
import { namedPart } from './named-part';

/** Works out how far each counted part is from its stored quantities. */
function countedShifts(record: OrderRecord, schedule: Door[], counts: RecountInput['doors']) {
  const find = namedPart(record, schedule);
  const shifts = counts.map(({ inbound_quantity, outbound_quantity, ...name }, index) => {
    const { door, part } = find(name, index);
    if (!obeysStockRule({ ...part, inbound_quantity, outbound_quantity })) {
      const sentence =
        `${doorName(door)} 的${record.typeLabel(name.product_type_name)}：已入库不能超过订单的 ` +
        `${door.quantity} ${UNIT}，也不能少于已出库加待审批的 ${outbound_quantity + part.reserved_quantity} ${UNIT}`;
      throw badField(`doors.${index}.inbound_quantity`, sentence, 'quantity_exceeded');
    }
    const inbound = inbound_quantity - part.inbound_quantity;
    return { ...name, door, inbound, outbound: outbound_quantity - part.outbound_quantity };
  });
  for (const item of record.stock) {
    const type = item.product_type;
    const own = ofType(shifts, type.name);
    for (const [total, label] of [
      ['inbound', '已入库'],
      ['outbound', '已出库'],
    ] as const) {
      const unplaced = record.order.needs_recount ? item[`${total}_quantity`] : 0;
      const excess = sumBy(own, (shift) => shift[total]) - unplaced;
      if (excess === 0) continue;
      const gap = `${excess > 0 ? '多' : '少'}了 ${Math.abs(excess)} ${UNIT}`;
      throw badField(
        'doors',
        `盘点只在各行之间调整，合计不能变：${type.display_name}${label}${gap}`,
      );
    }
  }
  return shifts.filter(({ inbound, outbound }) => inbound !== 0 || outbound !== 0);
}

/**
 * A first count starts from empty lines. A part that it omits gets the stock that can only be that
 * part's, or none.
 */
function firstCountShifts(record: OrderRecord, schedule: Door[], counts: RecountInput['doors']) {
  const named = new Set(counts.map(partKey));
  const certain = partsOf(certainStock(schedule, record.stock).doors)
    .filter((part) => !named.has(partKey(part)))
    .map(({ door_id, product_type_name, inbound_quantity, outbound_quantity }) => ({
      door_id,
      product_type_name,
      inbound_quantity,
      outbound_quantity,
    }));
  return countedShifts(record, withStock(schedule), [...counts, ...certain]);
}

const UNKNOWN = { inbound_quantity: null, outbound_quantity: null, reserved_quantity: null };

/** A line whose stock is not known still lists its parts, with no figures. */
export const presentDoor = (door: Door): ListedDoor =>
  door.parts.length > 0
    ? door
    : {
        ...door,
        parts: door.product_type_names.map((product_type_name) => ({
          product_type_name,
          ...UNKNOWN,
        })),
      };

@Injectable()
export class DoorsService {
  constructor(
    private readonly database: Database,
    private readonly writer: OrderWriter,
  ) {}

  async ofOrder(orderId: number, { building, q }: DoorListQuery): Promise<Door[]> {
    const { read } = this.database;
    const record = await loadOrder(read, orderId);
    const doors = record.hasSchedule ? await loadSchedule(read, record) : [];
    return doors.filter(
      (door) =>
        (!building || foldText(door.building) === foldText(building)) &&
        (!q || doorMatches(door, q)),
    );
  }

  async ofBatch(direction: 'inbound' | 'outbound', id: number) {
    const { read } = this.database;
    const [table, link] =
      direction === 'inbound'
        ? [InboundBatchRow, { inbound_batch_id: id }]
        : [OutboundBatchRow, { outbound_batch_id: id }];
    return loadBatchDoors(read, await loadOrder(read, await this.writer.orderOf(table, id)), link);
  }

  recount(actor: Requester, orderId: number, { doors, reason, version }: RecountInput) {
    return this.writer.takeStep(actor, orderId, {
      action: 'recountDoors',
      version,
      apply: async (write) => {
        const { record, transaction } = write;
        const shiftsOf = record.order.needs_recount ? firstCountShifts : countedShifts;
        const shifts = shiftsOf(record, await loadSchedule(transaction, record), doors);
        write.set({ needs_recount: false, doors_assumed: false });
        await shiftDoors(write, 'recount', shifts);
        const changes = shifts.map((shift) => describeShift(write, shift.door, shift));
        write.log('doors_recounted', { notes: reason, changes });
      },
    });
  }
}
