import type { ProductTypeRow } from '@api/order-core/entities';
import type { OrderRecord } from '@api/order-core/read/order-record';
import { badField } from '@api/platform/refusal';

/** A retired type is refused, unless the order already has it. */
export function orderableType(record: OrderRecord, name: string, field: string): ProductTypeRow {
  const type = record.typeNamed(name);
  if (!type) throw badField(field, `产品类型“${name}”不存在`);
  if (!type.is_active && !record.stock.some((item) => item.product_type.id === type.id)) {
    throw badField(field, `产品类型“${type.display_name}”已停用`);
  }
  return type;
}
