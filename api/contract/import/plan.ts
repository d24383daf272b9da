import { LIMITS, foldText } from '../common';
import type { ProductType } from '../order-core';
import { IMPORT_LABELS } from './lists';
import type { ImportRow } from './inputs';
import type { ImportField } from './lists';
import { typeNamed } from './names';

/** The columns that are stored on the order as they are. */
export const IMPORT_DETAILS = [
  'project_name',
  'ordered_by',
  'order_type',
  'customer',
  'due_date',
  'contact',
  'delivery_address',
  'remarks',
] as const;

/** The columns that describe a whole order, and so need to be filled in on only one of its rows. */
export const IMPORT_ORDER_FIELDS = [...IMPORT_DETAILS, 'owner', 'amount', 'paid'] as const;
export type ImportOrderField = (typeof IMPORT_ORDER_FIELDS)[number];

export interface PlannedOrder {
  legacy_number: string;
  /** The index of the order's first row. */
  firstRow: number;
  details: Pick<ImportRow, ImportOrderField>;
  /** The index of the first row that gives each detail. */
  rowOf: Partial<Record<ImportOrderField, number>>;
  /** `row` is an index into the rows. */
  lines: { row: number; type: ProductType; quantity: number; received: number; shipped: number }[];
}

export interface ImportProblem {
  /** An index into the rows. */
  row: number;
  field: ImportField;
  message: string;
}

type Report = (field: ImportField, message: string) => void;

function takeDetails(order: PlannedOrder, row: ImportRow, index: number, report: Report): void {
  for (const field of IMPORT_ORDER_FIELDS) {
    const [earlier, value] = [order.details[field], row[field]];
    if (value && !earlier) {
      Object.assign(order.details, { [field]: value });
      order.rowOf[field] = index;
    } else if (value && value !== earlier)
      report(field, `${IMPORT_LABELS[field]}与同一原订单号的其他行不一致`);
  }
}

function takeLine(
  order: PlannedOrder,
  row: ImportRow,
  index: number,
  types: ProductType[],
  report: Report,
): void {
  const { quantity, inbound_quantity: received = 0, outbound_quantity: shipped = 0 } = row;
  if (received > quantity) report('inbound_quantity', '已入库数量不能大于订单数量');
  if (shipped > received) report('outbound_quantity', '已出库数量不能大于已入库数量');

  const { type, fault } = typeNamed(types, row.product_type_name);
  const refuse = (why: string) =>
    report('product_type_name', `产品类型“${row.product_type_name}”${why}`);
  if (!type) refuse(fault);
  else if (!type.is_active) refuse('已停用');
  else if (order.lines.some((line) => line.type === type)) refuse('在同一原订单号下重复');
  else if (order.lines.length === LIMITS.items) refuse(`超出了每个订单 ${LIMITS.items} 项的限制`);
  else order.lines.push({ row: index, type, quantity, received, shipped });
}

/** Gathers checked rows into orders by their old number. */
export function planImport(rows: readonly ImportRow[], types: ProductType[]) {
  const orders = new Map<string, PlannedOrder>();
  const problems: ImportProblem[] = [];
  rows.forEach((row, index) => {
    const report: Report = (field, message) => problems.push({ row: index, field, message });
    const key = foldText(row.legacy_number);
    const order = orders.get(key) ?? {
      legacy_number: row.legacy_number,
      firstRow: index,
      details: {},
      rowOf: {},
      lines: [],
    };
    orders.set(key, order);
    takeDetails(order, row, index, report);
    takeLine(order, row, index, types, report);
  });
  for (const { details, firstRow } of orders.values()) {
    for (const field of ['project_name', 'ordered_by'] as const) {
      if (!details[field])
        problems.push({ row: firstRow, field, message: `请填写${IMPORT_LABELS[field]}` });
    }
  }
  return { orders: [...orders.values()], problems: problems.sort((a, b) => a.row - b.row) };
}
