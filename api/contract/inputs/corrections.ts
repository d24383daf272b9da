import { z } from 'zod';
import { HOLD_SCOPES } from '../holds';
import { LIMITS } from '../limits';
import { countsField, itemsAgreeWithPicks, picksField, requiredWithoutDoors } from './doors';
import {
  blankAsAbsent,
  flagField,
  optionalText,
  productLines,
  requiredText,
  typedNumber,
  versionField,
} from './fields';
import { resubmitOrderInput } from './orders';

export const NO_REASON = '请填写原因';

const reason = requiredText('原因', LIMITS.longText, NO_REASON);

export const versionInput = z.object({ version: versionField });
export type VersionInput = z.output<typeof versionInput>;

export const correctionInput = versionInput.extend({ reason });
export type CorrectionInput = z.output<typeof correctionInput>;

export const holdInput = correctionInput.extend({ scope: z.enum(HOLD_SCOPES, '请选择暂停范围') });
export type HoldInput = z.output<typeof holdInput>;

/** Only an order that is closed short needs a reason. */
export const closeInput = versionInput.extend({ reason: optionalText('原因', LIMITS.longText) });
export type CloseInput = z.output<typeof closeInput>;

export const amendOrderInput = resubmitOrderInput.extend({ reason });
export type AmendOrderInput = z.output<typeof amendOrderInput>;

/** A correction that moves stock names it by type, by line, or both. */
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

/** With neither `batch_items` nor `doors`, all that remains of the receipt. */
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

export const recountInput = correctionInput.extend({ doors: countsField });
export type RecountInput = z.output<typeof recountInput>;

export const overReversalMessage = (left: number): string =>
  `红冲数量不能超过 ${left} 樘：只能红冲该批次中尚未红冲、未被出库占用的数量`;

export const overScrapMessage = (free: number): string =>
  `报废数量不能超过未被出库占用的库存 ${free} 樘`;

export const overReturnMessage = (left: number): string =>
  `退货数量不能超过该批次可退的数量 ${left} 樘`;
