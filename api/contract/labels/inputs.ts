import { z } from 'zod';
import { LIMITS, blankAsAbsent, cutText, jsonText, optionalText } from '../common';
import { describeCodes, isLabelCode, rangesOverlap, storedCode } from './ranges';
import type { LabelRange } from './ranges';

const BAD_RANGES = '标志号段的格式不正确';

export const labelCode = z
  .string('请填写标志号，并以文字形式发送')
  .overwrite(storedCode)
  .refine(isLabelCode, {
    error: ({ input }) => `标志号“${cutText(String(input), 40)}”必须是4到30位字母或数字`,
  });

function rangeProblem(range: LabelRange, earlier: LabelRange[]): string | undefined {
  const codes = describeCodes(range);
  if (range.first.length !== range.last.length) return `${codes}：起始号和结束号的位数必须相同`;
  if (range.first > range.last) return `${codes}：起始号不能大于结束号`;
  const other = earlier.find((one) => rangesOverlap(one, range));
  return other && `${codes} 与本批的 ${describeCodes(other)} 重复`;
}

const labelRange = z.object(
  {
    first: labelCode,
    last: labelCode,
    model: optionalText('型号', LIMITS.labelModel),
  },
  BAD_RANGES,
);

export const withModel = (range: z.output<typeof labelRange>): LabelRange => ({
  first: range.first,
  last: range.last,
  model: (range.model ?? '').replace(/\s+/g, ' '),
});

export const rangesField = blankAsAbsent(
  jsonText(
    z
      .array(labelRange, BAD_RANGES)
      .max(LIMITS.labelRanges, `标志号段不能超过${LIMITS.labelRanges}段，连号的请合成一段`)
      .superRefine((given, context) => {
        if (context.issues.length > 0) return;
        const ranges = given.map(withModel);
        for (const [index, range] of ranges.entries()) {
          const message = rangeProblem(range, ranges.slice(0, index));
          if (message) context.addIssue({ code: 'custom', path: [index, 'last'], message });
        }
      }),
  ),
);

/** The plate, the driver and a phone number, as one text. */
export const vehicleField = optionalText('车辆', LIMITS.name);

/** Whichever of `ranges` and `vehicle` is left out stays as it is. */
export const labelsInput = z
  .object({
    ranges: rangesField,
    vehicle: vehicleField,
    /**
     * The ranges that the form showed. Setting labels does not raise `version`, so this is what
     * detects a stale form.
     */
    replaces: rangesField,
  })
  .refine((input) => input.ranges !== undefined || input.vehicle !== undefined, {
    path: ['ranges'],
    error: '请填写标志号段',
  });
export type LabelsInput = z.output<typeof labelsInput>;
