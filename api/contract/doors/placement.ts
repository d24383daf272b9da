import { sumBy } from '../common';
import type { StockLine } from '../order-core';
import { partKey, roomIn } from './schedule';
import type { DoorLine, DoorPick, StockedDoor } from './schedule';

// Which lines hold a quantity that is known only by type. It is worked out or asked, never guessed.

/** The only way to take this many from `room`, which is of one type. Undefined for none or several. */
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

/** These lines, with the given received and shipped quantities and no others. */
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
 * Puts the stock of an order under way on a schedule that came later, wherever it can lie in only one
 * way. The other figures are left at 0, for a recount to give.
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
