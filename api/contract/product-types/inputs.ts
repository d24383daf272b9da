import { z } from 'zod';
import {
  LIMITS,
  blankAsAbsent,
  ids,
  isActiveFilter,
  requiredText,
  resourceQuery,
  searchText,
  versionField,
} from '../common';

export const createProductTypeInput = z.object({
  /**
   * The key by which order routes name the type. It is permanent. If it is left out, the server
   * makes one up.
   */
  name: blankAsAbsent(
    requiredText('产品类型标识', LIMITS.name).regex(
      /^[a-z][a-z0-9_-]*$/i,
      '产品类型标识须以字母开头，只能包含字母、数字、下划线和短横线',
    ),
  ),
  display_name: requiredText('产品类型名称', LIMITS.name),
  is_active: z.boolean('启用状态必须是 true 或 false').optional(),
});
export type CreateProductTypeInput = z.output<typeof createProductTypeInput>;

export const updateProductTypeInput = createProductTypeInput
  .omit({ name: true })
  .partial()
  .extend({ version: versionField });
export type UpdateProductTypeInput = z.output<typeof updateProductTypeInput>;

export const productTypeResourceQuery = resourceQuery(
  { id: ids, q: searchText, is_active: isActiveFilter },
  ['id', 'name', 'display_name', 'is_active'],
);
