import { ORDER_STATUS, sumBy } from '@contract';
import type { PlanRow, ProductionPlan } from '@contract';
import { columnsOf } from '@/shared/sheets/columnsOf';
import type { TableContent } from '@/spreadsheets';

type Remaining = Pick<PlanRow, 'remaining'>;

/** Counts the doors of one product type or, with no type, the pieces of all types. */
export const remainingIn = (parts: Remaining[], type?: string): number =>
  sumBy(
    parts.flatMap((part) => Object.entries(part.remaining)),
    ([name, quantity]) => (type === undefined || name === type ? quantity : 0),
  );

const shortDay = (day: string | null) => day?.slice(5).replace('-', '/') ?? '';

export function rowLabel({ kind, from, to }: PlanRow, today: string): string {
  const week = from === to ? shortDay(to) : `${shortDay(from)}–${shortDay(to)}`;
  return {
    overdue: '已逾期',
    week: from === today ? `本周 ${week}` : week,
    later: `${shortDay(from)} 起`,
    undated: '未定交期',
  }[kind];
}

/** A line for each order. The totals below them are the page's grid. */
export function planTable({
  today,
  product_types,
  rows,
}: ProductionPlan): TableContent & { fileName: string } {
  const figures = (parts: Remaining[]) => [
    ...product_types.map(({ name }) => remainingIn(parts, name)),
    remainingIn(parts),
  ];
  const total = (label: string, parts: Remaining[]) => [
    label,
    '合计',
    '',
    '',
    null,
    '',
    ...figures(parts),
  ];
  return {
    fileName: `排产_${today}.xlsx`,
    sheetName: '排产',
    title: `排产（${today}）`,
    columns: [
      ...columnsOf('text', '交期', '订单号', '项目名称', '客户'),
      ...columnsOf('date', '交货日期'),
      ...columnsOf('text', '状态'),
      ...columnsOf('number', ...product_types.map(({ label }) => label), '合计（件）'),
      ...columnsOf('text', '暂停'),
    ],
    rows: rows.flatMap((row) =>
      row.orders.map((order) => [
        rowLabel(row, today),
        order.order_number,
        order.project_name,
        order.customer,
        order.due_date,
        ORDER_STATUS[order.status].label,
        ...figures([order]),
        order.hold,
      ]),
    ),
    totals: [...rows.map((row) => total(rowLabel(row, today), [row])), total('全部', rows)],
  };
}
