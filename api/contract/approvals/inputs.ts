import { z } from 'zod';
import { LIMITS, flagField, optionalText, versionField } from '../common';

export const outboundDecisionInput = z
  .object({
    approval_status: z.enum(['approved', 'rejected'], '请选择审批通过或拒绝'),
    approval_notes: optionalText('审批意见', LIMITS.longText),
    /**
     * Lets an admin approve this one batch although the order is held. It needs `approval_notes`.
     */
    despite_hold: flagField('despite_hold'),
    version: versionField,
  })
  .refine((input) => input.approval_status === 'approved' || input.approval_notes, {
    path: ['approval_notes'],
    error: '拒绝时必须填写审批意见',
  });
export type OutboundDecisionInput = z.output<typeof outboundDecisionInput>;
