import { z } from 'zod';
import { LIMITS } from '../limits';
import { optionalText, productLines, requiredText, typedNumber, versionField } from './fields';
import { resubmitOrderInput } from './orders';

export const NO_REASON = '请填写原因';

const reason = requiredText('原因', LIMITS.longText, NO_REASON);

export const versionInput = z.object({ version: versionField });
export type VersionInput = z.output<typeof versionInput>;

export const correctionInput = versionInput.extend({ reason });
export type CorrectionInput = z.output<typeof correctionInput>;

/** Only an order that is closed short needs a reason. */
export const closeInput = versionInput.extend({ reason: optionalText('原因', LIMITS.longText) });
export type CloseInput = z.output<typeof closeInput>;

export const amendOrderInput = resubmitOrderInput.extend({ reason });
export type AmendOrderInput = z.output<typeof amendOrderInput>;

const NOT_A_QUANTITY = '退货数量必须是大于0的整数';

export const returnInput = correctionInput.extend({
  batch_items: productLines(
    typedNumber(
      z
        .int(NOT_A_QUANTITY)
        .min(1, NOT_A_QUANTITY)
        .max(LIMITS.quantity, `退货数量不能超过${LIMITS.quantity}`),
    ),
    '请填写退货数量',
  ),
});
export type ReturnInput = z.output<typeof returnInput>;

export const overReturnMessage = (left: number): string =>
  `退货数量不能超过该批次可退的数量 ${left} 樘`;
