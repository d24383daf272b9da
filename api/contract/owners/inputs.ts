import { z } from 'zod';
import { LIMITS, idField, optionalText, versionField } from '../common';

export const handOverInput = z.object({
  to_user_id: idField('请选择接手的同事'),
  reason: optionalText('交接说明', LIMITS.longText),
});
export type HandOverInput = z.output<typeof handOverInput>;

export const assignInput = handOverInput.extend({ version: versionField });
export type AssignInput = z.output<typeof assignInput>;
