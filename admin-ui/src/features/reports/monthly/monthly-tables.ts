import { STAGE_LABELS, percentOf } from '@contract';
import type { Flow, LateOrder, MonthlyReport, Punctuality } from '@contract';
import { columnsOf } from '@/shared/sheets/columnsOf';
import type { TableColumn, TableValue } from '@/spreadsheets';

/** What a section shows as a table, and exports. */
export interface FigureSheet {
  columns: TableColumn[];
  rows: TableValue[][];
}

export const FLOWS = [
  { key: 'ordered', label: '接单', tone: 'active' },
  { key: 'received', label: '入库', tone: 'waiting' },
  { key: 'shipped', label: '出库', tone: 'success' },
] as const;

export const shareOf = ({ on_time, due }: Punctuality) =>
  due > 0 ? percentOf(on_time, due) : null;

export const describeWhoIsAwaited = ({ waits_for }: LateOrder): string =>
  waits_for.map(({ who, step }) => `${who}（${step}）`).join('、');

export function summaryFigures({
  months,
  punctuality,
  punctuality_before,
}: MonthlyReport): FigureSheet {
  const both = months.slice(-2).reverse();
  const ofType = (name: string, key: keyof Flow) =>
    both.map(({ by_type }) => by_type.find((type) => type.name === name)?.[key]);
  const shares = [punctuality, punctuality_before];
  return {
    columns: [
      ...columnsOf('text', '指标'),
      ...columnsOf('number', ...both.map(({ month }) => month)),
    ],
    rows: [
      ...FLOWS.flatMap(({ key, label }) => [
        [`${label}合计`, ...both.map((month) => month[key])],
        ...(both[0]?.by_type ?? []).map((type) => [
          `${label}：${type.label}`,
          ...ofType(type.name, key),
        ]),
      ]),
      ['到期订单', ...shares.map(({ due }) => due)],
      ['按期发完', ...shares.map(({ on_time }) => on_time)],
      ['按期交付率（%）', ...shares.map(shareOf)],
    ],
  };
}

export const trendFigures = ({ months }: MonthlyReport): FigureSheet => ({
  columns: [
    ...columnsOf('text', '月份'),
    ...columnsOf('number', '接单', '入库', '出库', '红冲报废', '退货'),
  ],
  rows: months.map((m) => [m.month, m.ordered, m.received, m.shipped, m.reversed, m.returned]),
});

export const moneyFigures = ({ months }: MonthlyReport): FigureSheet => ({
  columns: [...columnsOf('text', '月份'), ...columnsOf('money', '合同金额（元）', '收款（元）')],
  rows: months.map(({ month, money }) => [month, Number(money?.ordered), Number(money?.paid)]),
});

export const stageFigures = ({ stages }: MonthlyReport): FigureSheet => ({
  columns: [...columnsOf('text', '环节'), ...columnsOf('number', '中位天数', '订单数')],
  rows: stages.map(({ stage, median_days, orders }) => [STAGE_LABELS[stage], median_days, orders]),
});

export const customerFigures = ({ top_customers }: MonthlyReport): FigureSheet => ({
  columns: [...columnsOf('text', '客户'), ...columnsOf('number', '接单', '出库')],
  rows: top_customers.map(({ name, ordered, shipped }) => [name, ordered, shipped]),
});

export const lateFigures = (orders: LateOrder[]): FigureSheet => ({
  columns: [
    ...columnsOf('text', '订单号', '项目名称', '客户'),
    ...columnsOf('date', '交货日期'),
    ...columnsOf('number', '逾期天数', '欠货'),
    ...columnsOf('text', '在等谁', '暂停'),
  ],
  rows: orders.map((order) => [
    order.order_number,
    order.project_name,
    order.customer,
    order.due_date,
    order.days_late,
    order.owed,
    describeWhoIsAwaited(order),
    order.hold,
  ]),
});
