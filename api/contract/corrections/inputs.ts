import { z } from 'zod';
import {
  LIMITS,
  blankAsAbsent,
  flagField,
  optionalText,
  typedNumber,
  versionInput,
} from '../common';
import { itemsAgreeWithPicks, picksField, requiredWithoutDoors } from '../doors';
import { correctionInput, productLines } from '../order-core';

/** A reason is needed only to close an order that has not shipped in full. */
export const closeInput = versionInput.extend({ reason: optionalText('原因', LIMITS.longText) });
export type CloseInput = z.output<typeof closeInput>;

/** A correction that moves stock gives its quantities by product type, by door line, or both. */
function stockCorrection(verb: string) {
  const invalid = `${verb}数量必须是大于0的整数`;
  const quantity = z
    .int(invalid)
    .min(1, invalid)
    .max(LIMITS.quantity, `${verb}数量不能超过${LIMITS.quantity}`);
  return correctionInput.extend({
    batch_items: blankAsAbsent(productLines(typedNumber(quantity), `请填写${verb}数量`)),
    doors: picksField,
  });
}

/** With neither `batch_items` nor `doors`, it reverses all that remains of the receipt. */
export const reversalInput = stockCorrection('红冲').check(itemsAgreeWithPicks);
export type ReversalInput = z.output<typeof reversalInput>;

export const scrapInput = stockCorrection('报废').check(
  requiredWithoutDoors('batch_items', '请填写报废数量'),
  itemsAgreeWithPicks,
);
export type ScrapInput = z.output<typeof scrapInput>;

export const returnInput = stockCorrection('退货')
  .extend({ scrap: flagField('scrap') })
  .check(requiredWithoutDoors('batch_items', '请填写退货数量'), itemsAgreeWithPicks);
export type ReturnInput = z.output<typeof returnInput>;

export const overReversalMessage = (left: number): string =>
  `红冲数量不能超过 ${left} 樘：只能红冲该批次中尚未红冲、未被出库占用的数量`;

export const overScrapMessage = (free: number): string =>
  `报废数量不能超过未被出库占用的库存 ${free} 樘`;

export const overReturnMessage = (left: number): string =>
  `退货数量不能超过该批次可退的数量 ${left} 樘`;
