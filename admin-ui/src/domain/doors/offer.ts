import {
  ofType,
  overInboundMessage,
  overOutboundMessage,
  overReturnMessage,
  overReversalMessage,
  overScrapMessage,
  partKey,
  quantitiesByPart,
  ROOM_FOR,
  sumBy,
} from '@contract';
import type { Door, DoorDescription, DoorMovement, DoorPick, Order, OrderItem } from '@contract';

// What a form lets its user take: which parts of which lines, and how many of each.

/** One part of one line. Its `quantity` is the room that it has now. */
export interface Slot extends DoorPick {
  key: string;
}

export interface OfferedLine {
  door: DoorDescription & { id: number };
  slots: Slot[];
}

export interface OfferedType {
  name: string;
  label: string;
  room: number;
}

export interface Offer {
  /** The word for what is done to the goods, such as 入库 or 退货. */
  verb: string;
  /** The words shown before a limit, such as 最多可退. */
  hint: string;
  tooMany: (room: number) => string;
  types: OfferedType[];
  /** Empty on an order without a schedule, which has one slot for each type. */
  lines: OfferedLine[];
  slots: Slot[];
  /** The parts that a typed total fills first. */
  first: DoorPick[];
}

const WORDING: Record<DoorMovement, Pick<Offer, 'verb' | 'hint' | 'tooMany'>> = {
  receipt: { verb: '入库', hint: '最多可入库', tooMany: overInboundMessage },
  shipment: { verb: '出库', hint: '最多可出库', tooMany: overOutboundMessage },
  reversal: { verb: '红冲', hint: '最多可红冲', tooMany: overReversalMessage },
  scrap: { verb: '报废', hint: '最多可报废', tooMany: overScrapMessage },
  return: { verb: '退货', hint: '最多可退', tooMany: overReturnMessage },
};

const NO_LINE = 0;

function slotOf(door_id: number, product_type_name: string, room: number): Slot {
  const part = { door_id, product_type_name };
  return { ...part, key: partKey(part), quantity: room };
}

export interface Scope {
  /** The largest quantity of one type, for a batch that allows less than the stock does. */
  cap?: (item: OrderItem) => number;
  /** The lines of the batch that is being corrected. */
  first?: DoorPick[];
  /** Offers only the lines in `first`. */
  onlyFirst?: boolean;
}

/** Without `doors`, the offer has one slot for each product type. */
export function offerOf(kind: DoorMovement, order: Order, doors: Door[], scope: Scope = {}): Offer {
  const { cap = ROOM_FOR[kind], first = [], onlyFirst } = scope;
  const caps = new Map(order.order_items.map((item) => [item.product_type.name, cap(item)]));
  const held = quantitiesByPart(first);

  const lines = doors.map((door) => ({
    door,
    slots: door.parts.map((part) => {
      const name = part.product_type_name;
      const room = Math.min(
        ROOM_FOR[kind]({ ...part, quantity: door.quantity }),
        scope.cap ? (caps.get(name) ?? 0) : Infinity,
        onlyFirst ? (held.get(partKey({ door_id: door.id, ...part })) ?? 0) : Infinity,
      );
      return slotOf(door.id, name, room);
    }),
  }));
  const slots =
    lines.length > 0
      ? lines.flatMap((line) => line.slots)
      : [...caps].map(([name, room]) => slotOf(NO_LINE, name, room));

  const types = order.order_items.map(({ product_type: { name, display_name: label } }) => {
    const inSlots = sumBy(ofType(slots, name), (slot) => slot.quantity);
    const room = Math.min(inSlots, caps.get(name) ?? 0);
    return { name, label, room };
  });
  return { ...WORDING[kind], types, lines, slots, first };
}
