import { z } from 'zod';
import { LIMITS, flagField, optionalText, versionField } from '../common';

export const productionSheetInput = z.object({
  production_notes: optionalText('生产备注', LIMITS.longText),
  reuse_sheet: flagField('reuse_sheet'),
  version: versionField,
});
export type ProductionSheetInput = z.output<typeof productionSheetInput>;
