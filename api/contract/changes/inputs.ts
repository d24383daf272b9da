import { z } from 'zod';
import { LIMITS, optionalText, versionInput } from '../common';

/** Whether a line that got its first stock while the request waited must be made again. */
const remakeAnswer = z.object({
  door_id: z.int('请指明门窗明细的行'),
  remake: z.boolean('请选择更正笔误或需要重做'),
  spared_parts: z.array(z.string()).optional(),
});
export type RemakeAnswer = z.output<typeof remakeAnswer>;

export const changeDecisionInput = versionInput
  .extend({
    approval_status: z.enum(['approved', 'rejected'], '请选择审批通过或拒绝'),
    approval_notes: optionalText('审批意见', LIMITS.longText),
    remake_answers: z.array(remakeAnswer, '重做的选择必须是列表').optional(),
  })
  .refine((input) => input.approval_status === 'approved' || input.approval_notes, {
    path: ['approval_notes'],
    error: '拒绝时必须填写审批意见',
  });
export type ChangeDecisionInput = z.output<typeof changeDecisionInput>;

export const changeWithdrawalInput = versionInput.extend({
  reason: optionalText('原因', LIMITS.longText),
});
export type ChangeWithdrawalInput = z.output<typeof changeWithdrawalInput>;

export const sheetConfirmationInput = versionInput.extend({
  notes: optionalText('复核说明', LIMITS.longText),
});
export type SheetConfirmationInput = z.output<typeof sheetConfirmationInput>;
