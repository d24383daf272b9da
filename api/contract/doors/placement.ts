import { sumBy } from '../common';
import type { StockLine } from '../order-core';
import { partKey, roomIn } from './schedule';
import type { DoorLine, DoorPick, StockedDoor } from './schedule';

// A quantity may be known only by product type. These rules find its door lines where that is
// certain. Otherwise staff are asked.

/**
 * The one way to take `quantity` from `room`, whose parts are all of one product type. It gives
 * undefined if there is no way, or more than one.
 */
export function onlyChoice(room: readonly DoorPick[], quantity: number): DoorPick[] | undefined {
  const open = room.filter((pick) => pick.quantity > 0);
  const all = sumBy(open, (pick) => pick.quantity);
  if (quantity === 0) return [];
  if (quantity === all) return open;
  return open.length === 1 && quantity < all
    ? open.map((pick) => ({ ...pick, quantity }))
    : undefined;
}

export const ofType = <Part extends { product_type_name: string }>(
  parts: readonly Part[],
  name: string,
) => parts.filter((part) => part.product_type_name === name);

export const quantitiesByPart = (picks: readonly DoorPick[]): Map<string, number> =>
  new Map(picks.map((pick) => [partKey(pick), pick.quantity]));

type Line = DoorLine & { id: number };

/** Gives the lines with exactly this stock: what was received and shipped, and nothing reserved. */
export function withStock(
  lines: readonly Line[],
  received: readonly DoorPick[] = [],
  shipped: readonly DoorPick[] = [],
): StockedDoor[] {
  const [inbound, outbound] = [quantitiesByPart(received), quantitiesByPart(shipped)];
  return lines.map((line) => ({
    ...line,
    parts: line.product_type_names.map((product_type_name) => {
      const key = partKey({ door_id: line.id, product_type_name });
      return {
        product_type_name,
        inbound_quantity: inbound.get(key) ?? 0,
        outbound_quantity: outbound.get(key) ?? 0,
        reserved_quantity: 0,
      };
    }),
  }));
}

/**
 * For a schedule that is added after the order has stock: places each quantity that can lie on the
 * lines in only one way. The others are left at 0 until a recount.
 */
export function certainStock(
  lines: readonly Line[],
  items: readonly (StockLine & { product_type: { name: string } })[],
): { doors: StockedDoor[]; isComplete: boolean } {
  const room = roomIn(withStock(lines), 'receipt');
  const placed = items.map(({ product_type, inbound_quantity, outbound_quantity }) => {
    const received = onlyChoice(ofType(room, product_type.name), inbound_quantity);
    return { received, shipped: received && onlyChoice(received, outbound_quantity) };
  });
  return {
    doors: withStock(
      lines,
      placed.flatMap(({ received = [] }) => received),
      placed.flatMap(({ shipped = [] }) => shipped),
    ),
    isComplete: placed.every(({ shipped }) => shipped),
  };
}
