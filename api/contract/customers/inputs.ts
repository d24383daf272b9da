import { z } from 'zod';
import {
  LIMITS,
  blankAsAbsent,
  idField,
  ids,
  optionalText,
  requiredText,
  resourceQuery,
  searchText,
  versionInput,
} from '../common';
import { customerKey } from './names';

export const createCustomerInput = z.object({
  name: requiredText('客户名称', LIMITS.name).refine(customerKey, '请填写客户名称'),
  contact: optionalText('联系人', LIMITS.name),
  delivery_address: optionalText('送货地址', LIMITS.name),
  // Sending an empty string or null clears it.
  salesman_id: z
    .preprocess((id) => (id === '' ? null : id), idField('销售员编号无效').nullable())
    .optional(),
  notes: optionalText('备注', LIMITS.longText),
});
export type CreateCustomerInput = z.output<typeof createCustomerInput>;

export const updateCustomerInput = createCustomerInput.partial().extend(versionInput.shape);
export type UpdateCustomerInput = z.output<typeof updateCustomerInput>;

export const mergeCustomerInput = versionInput.extend({ into_id: idField('请选择要并入的客户') });
export type MergeCustomerInput = z.output<typeof mergeCustomerInput>;

export const customerResourceQuery = resourceQuery(
  {
    id: ids,
    q: searchText,
    salesman_id: blankAsAbsent(idField('销售员编号无效')),
    held: blankAsAbsent(z.literal([true, 'true'], 'held 只能是 true')),
  },
  ['id', 'name', 'contact', 'delivery_address'],
);
export type CustomerQuery = z.output<typeof customerResourceQuery>;

export const customerLookupQuery = z.object({ name: optionalText('客户名称', LIMITS.name) });
export type CustomerLookupQuery = z.output<typeof customerLookupQuery>;
