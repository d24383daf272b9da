import { IMPORT_LABELS, keysOf, LIMITS, ORDER_TYPE_LABELS } from '@contract';
import type { ImportField, ProductType } from '@contract';
import type { TableColumn, TableContent } from '../index';

export const IMPORT_FIELDS = keysOf(IMPORT_LABELS);

export const QUANTITY_FIELDS: ImportField[] = ['quantity', 'inbound_quantity', 'outbound_quantity'];

export const REQUIRED_FIELDS: ImportField[] = [
  'legacy_number',
  'project_name',
  'ordered_by',
  'product_type_name',
  'quantity',
];

const WIDTHS: Partial<Record<ImportField, number>> = {
  legacy_number: 20,
  project_name: 28,
  customer: 22,
  remarks: 28,
};

/** How to fill the template in. The page and the template both show it. */
export function instructions(types: ProductType[]): string[] {
  const names = types.filter((type) => type.is_active).map((type) => type.display_name);
  const { customer, engineering } = ORDER_TYPE_LABELS;
  return [
    `一行填一个订单的一种产品，最多 ${LIMITS.importRows} 行。带 * 的列必填。`,
    '同一订单的每一行都填相同的原订单号；项目名称、下单人等只需填在其中一行。',
    `产品类型填：${names.join('、')}。订单类型填${customer}或${engineering}，不填按${customer}。`,
    '数量填整数，已出库 ≤ 已入库 ≤ 订单数量。已入库是累计数，包含已出库的部分；没有的可以不填。',
    '交货日期按年、月、日的顺序填，如 2026-03-01。',
  ];
}

const columnOf = (field: ImportField): TableColumn => ({
  header: IMPORT_LABELS[field] + (REQUIRED_FIELDS.includes(field) ? '*' : ''),
  type: QUANTITY_FIELDS.includes(field) ? 'number' : field === 'due_date' ? 'date' : 'text',
  width: WIDTHS[field] ?? 14,
});

/** It has no example row, since one left in by mistake would become an order. */
export const importTemplate = (types: ProductType[]): TableContent => ({
  sheetName: '在制订单',
  title: '在制订单导入模板',
  note: instructions(types).join('\n'),
  columns: IMPORT_FIELDS.map(columnOf),
  rows: [],
});
