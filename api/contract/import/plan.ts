import { LIMITS, foldText } from '../common';
import type { ProductType } from '../order-core';
import { IMPORT_LABELS } from './inputs';
import type { ImportField, ImportRow } from './inputs';

export const IMPORT_DETAILS = [
  'project_name',
  'ordered_by',
  'order_type',
  'customer',
  'due_date',
  'remarks',
] as const;

export interface PlannedOrder {
  legacy_number: string;
  /** The index of the order's first row. */
  firstRow: number;
  details: Pick<ImportRow, (typeof IMPORT_DETAILS)[number]>;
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

function takeDetails(order: PlannedOrder, row: ImportRow, report: Report): void {
  for (const field of IMPORT_DETAILS) {
    const [earlier, value] = [order.details[field], row[field]];
    if (value && !earlier) Object.assign(order.details, { [field]: value });
    else if (value && value !== earlier)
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

  const typed = foldText(row.product_type_name);
  const [type, rival] = types.filter(({ name, display_name }) =>
    [name, display_name].map(foldText).includes(typed),
  );
  const refuse = (why: string) =>
    report('product_type_name', `产品类型“${row.product_type_name}”${why}`);
  if (!type) refuse('不存在');
  else if (rival) refuse('同时是两种产品类型的名称或标识');
  else if (!type.is_active) refuse('已停用');
  else if (order.lines.some((line) => line.type === type)) refuse('在同一原订单号下重复');
  else if (order.lines.length === LIMITS.items) refuse(`超出了每个订单 ${LIMITS.items} 项的限制`);
  else order.lines.push({ row: index, type, quantity, received, shipped });
}

/** Gathers checked rows into orders by their old number. The preview and the server both use it. */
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
      lines: [],
    };
    orders.set(key, order);
    takeDetails(order, row, report);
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
