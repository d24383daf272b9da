import { z } from 'zod';
import { LIMITS, flagField, optionalText, versionField } from '../common';

export const technicalReviewInput = z
  .object({
    status: z.enum(['technically_approved', 'technically_rejected'], '请选择技术审核通过或拒绝'),
    technical_review_notes: optionalText('审核意见', LIMITS.longText),
    reuse_sheet: flagField('reuse_sheet'),
    version: versionField,
  })
  .refine((input) => input.status === 'technically_approved' || input.technical_review_notes, {
    path: ['technical_review_notes'],
    error: '技术审核拒绝时必须填写审核意见',
  });
export type TechnicalReviewInput = z.output<typeof technicalReviewInput>;

export const placementReviewInput = z
  .object({
    status: z.enum(
      ['order_placement_approved', 'order_placement_rejected'],
      '请选择下单审核通过或拒绝',
    ),
    order_placement_review_notes: optionalText('审核备注', LIMITS.longText),
    version: versionField,
  })
  .refine(
    (input) => input.status === 'order_placement_approved' || input.order_placement_review_notes,
    { path: ['order_placement_review_notes'], error: '下单审核拒绝时必须填写审核备注' },
  );
export type PlacementReviewInput = z.output<typeof placementReviewInput>;
