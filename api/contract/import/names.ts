import { foldText } from '../common';
import type { ProductType } from '../order-core';

/** Finds the records, such as product types or roles, that have this name or this label. */
export function allNamed<T extends { name: string; display_name: string }>(
  records: readonly T[],
  typed: string,
): T[] {
  const key = foldText(typed);
  return records.filter(({ name, display_name }) =>
    [name, display_name].map(foldText).includes(key),
  );
}

/** A `fault` completes a sentence that begins with the type's name. */
export function typeNamed(
  types: readonly ProductType[],
  typed: string,
): { type: ProductType; fault?: undefined } | { type?: undefined; fault: string } {
  const [type, rival] = allNamed(types, typed);
  if (!type) return { fault: '不存在' };
  return rival ? { fault: '同时是两种产品类型的名称或标识' } : { type };
}
