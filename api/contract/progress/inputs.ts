import { z } from 'zod';
import { LIMITS, blankAsAbsent, calendarDay, idField, optionalText } from '../common';

export const EMPTY_PROGRESS = '请选择工序，或填写预计完工日期、备注';
export const PAST_EXPECTED_DATE = '预计完工日期不能早于今天';

const expectedDay = calendarDay('预计完工日期');

/** What is left out stays as it is. */
export const progressInput = z
  .object({
    stage_id: blankAsAbsent(idField('工序编号无效')),
    /** Sending an empty string or null clears it. */
    expected_date: z
      .preprocess((day) => (day === '' ? null : day), expectedDay.nullable())
      .optional(),
    notes: optionalText('备注', LIMITS.longText),
  })
  .refine((entry) => Object.values(entry).some((value) => value !== undefined), EMPTY_PROGRESS);
export type ProgressInput = z.output<typeof progressInput>;

export const riskAcknowledgementInput = z.object({
  /** The date that the screen showed. If the workshop has since given another, the answer is 409. */
  expected_date: blankAsAbsent(expectedDay),
});
export type RiskAcknowledgementInput = z.output<typeof riskAcknowledgementInput>;
