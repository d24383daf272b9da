import { z } from 'zod';
import { LIMITS } from '../limits';
import { versionInput } from './corrections';
import { optionalText } from './fields';

export const changeDecisionInput = versionInput
  .extend({
    approval_status: z.enum(['approved', 'rejected'], '请选择审批通过或拒绝'),
    approval_notes: optionalText('审批意见', LIMITS.longText),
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
