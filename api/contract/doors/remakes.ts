import { sumBy } from '../common';
import { NEEDS_RECOUNT, UNIT } from '../order-core';
import type { StockLine } from '../order-core';
import { differingDoorFields } from './differences';
import type { EditedDoor, TypeLabel } from './differences';
import { ofType } from './placement';
import { doorName } from './schedule';
import type { DoorField, DoorLine, DoorPart, DoorPick, StockedDoor, TypeTotal } from './schedule';

// What changing a line does to its stock. The server applies it, and forms show it first.

type LineEdit = Pick<EditedDoor<StockedDoor>, 'before' | 'after'>;

const MAKES_ANOTHER_DOOR: readonly DoorField[] = ['width', 'height', 'rating', 'hand'];

export const isAnotherDoor = (before: DoorLine, after: DoorLine): boolean =>
  differingDoorFields(before, after).some((field) => MAKES_ANOTHER_DOOR.includes(field));

/** Any line may have some while its order needs a recount. */
export const mayHaveStock = ({ parts }: StockedDoor): boolean =>
  parts.length === 0 || parts.some((part) => part.inbound_quantity > 0);

/** Whether to ask if the change mends a typo or needs a remake. The answer is the line's `remake`. */
export const mayNeedRemake = ({ before, after }: LineEdit): boolean =>
  isAnotherDoor(before, after) && mayHaveStock(before);

const isRemake = (edit: LineEdit) => edit.after.remake === true && mayNeedRemake(edit);

/** The parts that were made for the old line, and are of no use to the new one. */
export const remadeParts = (edit: LineEdit): DoorPart[] =>
  (isRemake(edit) ? edit.before.parts : []).filter(
    ({ product_type_name, inbound_quantity }) =>
      inbound_quantity > 0 && !edit.after.spared_parts?.includes(product_type_name),
  );

/** What saving these changes scraps: all that has not shipped of each remade part. */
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

/** An order's items once this stock has been scrapped. */
export const afterScrap = <Item extends StockLine & { product_type: { name: string } }>(
  items: readonly Item[],
  scrapped: readonly TypeTotal[],
): Item[] =>
  items.map((item) => {
    const lost = sumBy(ofType(scrapped, item.product_type.name), (part) => part.quantity);
    return { ...item, inbound_quantity: item.inbound_quantity - lost };
  });

/** Why a line's stock cannot be scrapped for its remake now, if it cannot. */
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

/** Why the stock that a remake leaves does not let a line become `after`, or be removed. */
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
