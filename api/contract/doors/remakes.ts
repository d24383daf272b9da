import { sumBy } from '../common';
import { NEEDS_RECOUNT, UNIT } from '../order-core';
import type { StockLine } from '../order-core';
import { differingDoorFields } from './differences';
import type { EditedDoor, TypeLabel } from './differences';
import { ofType } from './placement';
import { doorName } from './schedule';
import type { DoorField, DoorLine, DoorPart, DoorPick, StockedDoor, TypeTotal } from './schedule';

// What editing a line does to its stock. The server applies it, and forms show it first.

type LineEdit = Pick<EditedDoor<StockedDoor>, 'before' | 'after'>;

const MAKES_ANOTHER_DOOR: readonly DoorField[] = ['width', 'height', 'rating', 'hand'];

export const isAnotherDoor = (before: DoorLine, after: DoorLine): boolean =>
  differingDoorFields(before, after).some((field) => MAKES_ANOTHER_DOOR.includes(field));

/** While the order needs a recount, `parts` is empty and any line may have stock. */
export const mayHaveStock = ({ parts }: StockedDoor): boolean =>
  parts.length === 0 || parts.some((part) => part.inbound_quantity > 0);

/**
 * Whether to ask staff if the edit mends a typo or needs a remake. They answer in the line's
 * `remake`.
 */
export const mayNeedRemake = ({ before, after }: LineEdit): boolean =>
  isAnotherDoor(before, after) && mayHaveStock(before);

const isRemake = (edit: LineEdit) => edit.after.remake === true && mayNeedRemake(edit);

/** The parts that were made for the old line, and are of no use to the new one. */
export const remadeParts = (edit: LineEdit): DoorPart[] =>
  (isRemake(edit) ? edit.before.parts : []).filter(
    ({ product_type_name, inbound_quantity }) =>
      inbound_quantity > 0 && !edit.after.spared_parts?.includes(product_type_name),
  );

/** The stock that saving these edits scraps: all of each remade part that has not shipped. */
export const remakeScrap = (edits: readonly LineEdit[]): (DoorPick & { door: StockedDoor })[] =>
  edits.flatMap((edit) =>
    remadeParts(edit)
      .map(({ product_type_name, inbound_quantity, outbound_quantity }) => ({
        door: edit.before,
        door_id: edit.before.id,
        product_type_name,
        quantity: inbound_quantity - outbound_quantity,
      }))
      .filter(({ quantity }) => quantity > 0),
  );

/** Gives the order's items as they will be once this stock is scrapped. */
export const afterScrap = <Item extends StockLine & { product_type: { name: string } }>(
  items: readonly Item[],
  scrapped: readonly TypeTotal[],
): Item[] =>
  items.map((item) => {
    const lost = sumBy(ofType(scrapped, item.product_type.name), (part) => part.quantity);
    return { ...item, inbound_quantity: item.inbound_quantity - lost };
  });

/** Says why a line's stock cannot be scrapped for a remake now, or gives undefined if it can. */
export function obstacleToRemake(edit: LineEdit, labelOf: TypeLabel): string | undefined {
  const { before } = edit;
  if (isRemake(edit) && before.parts.length === 0) {
    return `${doorName(before)} 还不能重做：${NEEDS_RECOUNT}`;
  }
  const held = remadeParts(edit).find((part) => part.reserved_quantity > 0);
  return (
    held &&
    `${doorName(before)} 的${labelOf(held.product_type_name)}有 ${held.reserved_quantity} ${UNIT}` +
      '在待审批的出库批次中，请先撤回或拒绝该批次，再重做'
  );
}

/**
 * Says why a line cannot become `after`, or be removed when `after` is undefined. A line may not
 * order less than the stock that it keeps after any remake.
 */
export function obstacleToDoorEdit(
  before: StockedDoor,
  after: DoorLine | undefined,
  labelOf: TypeLabel,
): string | undefined {
  const remade = after ? remadeParts({ before, after }) : [];
  for (const part of before.parts) {
    const name = part.product_type_name;
    const [state, kept] = remade.includes(part)
      ? ['已出库', part.outbound_quantity]
      : ['已入库', part.inbound_quantity];
    const ordered = after?.product_type_names.includes(name) ? after.quantity : 0;
    if (ordered >= kept) continue;
    const limit = ordered > 0 ? '樘数不能少于这个数' : '不能删除';
    return `${doorName(before)} 的${labelOf(name)}${state} ${kept} ${UNIT}，${limit}`;
  }
  return undefined;
}
