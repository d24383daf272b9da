import { z } from 'zod';
import { LIMITS, optionalText, versionField } from '../common';

export const productionSheetInput = z.object({
  production_notes: optionalText('生产备注', LIMITS.longText),
  version: versionField,
});
export type ProductionSheetInput = z.output<typeof productionSheetInput>;
