import { z } from 'zod';
import {
  LIMITS,
  blankAsAbsent,
  ids,
  isActiveField,
  isActiveFilter,
  requiredText,
  resourceQuery,
  searchText,
  typedNumber,
  versionField,
} from '../common';

export const LAST_STAGE_POSITION = 9999;
const BAD_POSITION = `顺序必须是 0 到 ${LAST_STAGE_POSITION} 的整数`;

export const createStageInput = z.object({
  name: requiredText('工序名称', LIMITS.name),
  /** If this is left out, a new stage comes last. */
  position: blankAsAbsent(
    typedNumber(z.int(BAD_POSITION).min(0, BAD_POSITION).max(LAST_STAGE_POSITION, BAD_POSITION)),
  ),
  is_active: isActiveField.optional(),
});
export type CreateStageInput = z.output<typeof createStageInput>;

export const updateStageInput = createStageInput.partial().extend({ version: versionField });
export type UpdateStageInput = z.output<typeof updateStageInput>;

export const stageResourceQuery = resourceQuery(
  { id: ids, q: searchText, is_active: isActiveFilter },
  ['id', 'name', 'position', 'is_active'],
);
