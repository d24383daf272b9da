import { z } from 'zod';
import { LIMITS, jsonText, requiredText, versionInput } from '../common';

/** A list of product types with quantities, each type at most once. */
export const productLines = (quantity: z.ZodType<number, unknown>, missing: string) =>
  jsonText(
    z
      .array(
        z.object(
          { product_type_name: requiredText('产品类型', LIMITS.name, '请选择产品类型'), quantity },
          '产品明细的格式不正确',
        ),
        { error: ({ input }) => (input === undefined ? missing : '产品明细的格式不正确') },
      )
      .min(1, missing)
      .max(LIMITS.items, `产品类型不能超过${LIMITS.items}项`)
      .refine(
        (lines) => new Set(lines.map((line) => line.product_type_name)).size === lines.length,
        '同一产品类型不能重复填写',
      ),
  );

export interface ProductLine {
  product_type_name: string;
  quantity: number;
}

export const NO_REASON = '请填写原因';

export const reasonField = requiredText('原因', LIMITS.longText, NO_REASON);

export const correctionInput = versionInput.extend({ reason: reasonField });
export type CorrectionInput = z.output<typeof correctionInput>;
