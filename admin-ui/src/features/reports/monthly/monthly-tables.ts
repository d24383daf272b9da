import { FLOW_LABELS, FLOW_NAMES, PHASE_LABELS, percentOf } from '@contract';
import type {
  FlowName,
  LateOrder,
  MonthlyFigure,
  MonthlyReport,
  Punctuality,
  Phase,
  Tone,
  TypeQuantities,
} from '@contract';
import { columnsOf } from '@/shared/sheets/columnsOf';
import type { TableColumn, TableValue } from '@/spreadsheets';
import type { Counting } from './OpeningFigure';

/** A figure with the orders that it counts, or a plain value. */
export type Cell = { value: number | null; counting: Counting } | string | number | null;

export const valueOf = (cell: Cell): TableValue =>
  cell !== null && typeof cell === 'object' ? cell.value : cell;

/** What a section shows as a table, and exports. */
export interface FigureSheet {
  columns: TableColumn[];
  rows: Cell[][];
}

export type NamedType = { name: string; label: string };

/** The three main quantities, and what is shown beside each without being taken off it. */
export const FLOWS: { key: FlowName; tone: Tone; beside?: FlowName }[] = [
  { key: 'ordered', tone: 'active' },
  { key: 'received', tone: 'waiting', beside: 'scrapped' },
  { key: 'shipped', tone: 'success', beside: 'returned' },
];

export const countingOf = (title: string, month: string, figure: MonthlyFigure): Counting => ({
  title,
  filter: { month, figure },
});

export const countingPhase = (month: string, phase: Phase) =>
  countingOf(`${PHASE_LABELS[phase]}用时`, month, phase);

const countingFlow = (month: string, flow: FlowName, type: NamedType): Counting => ({
  title: `${FLOW_LABELS[flow]}：${type.label}`,
  filter: { month, figure: flow, product_type_name: type.name },
});

/** Every month lists the same types: those that had any quantity in the twelve months. */
export const typesOf = ({ months }: MonthlyReport): NamedType[] => months[0]?.by_type ?? [];

export function flowCell(
  { month, by_type }: MonthlyReport['months'][number],
  flow: FlowName,
  type: NamedType,
) {
  const value = by_type.find(({ name }) => name === type.name)?.[flow] ?? 0;
  return { value, counting: countingFlow(month, flow, type) };
}

export const shareOf = ({ on_time, due }: Punctuality) =>
  due > 0 ? percentOf(on_time, due) : null;

export const describeWhoIsAwaited = ({ waits_for }: LateOrder): string =>
  waits_for.map(({ who, step }) => `${who}（${step}）`).join('、');

const quantityIn = (quantities: TypeQuantities, type: NamedType) =>
  quantities.find(({ name }) => name === type.name)?.quantity ?? 0;

export function summaryFigures(report: MonthlyReport): FigureSheet {
  const both = report.months.slice(-2).reverse();
  const shares = [report.punctuality, report.punctuality_before];
  const ofMonths = (
    title: string,
    figure: MonthlyFigure,
    read: (of: Punctuality) => number | null,
  ) => [
    title,
    ...both.map(({ month }, index) => ({
      value: shares[index] ? read(shares[index]) : null,
      counting: countingOf(title, month, figure),
    })),
  ];
  const flows = FLOW_NAMES.flatMap((flow) =>
    typesOf(report).flatMap((type) => {
      const cells = both.map((month) => flowCell(month, flow, type));
      const name = `${FLOW_LABELS[flow]}：${type.label}`;
      return cells.some(({ value }) => value !== 0) ? [[name, ...cells]] : [];
    }),
  );
  return {
    columns: [
      ...columnsOf('text', '指标'),
      ...columnsOf('number', ...both.map(({ month }) => month)),
    ],
    rows: [
      ...flows,
      ofMonths('到期订单', 'due', ({ due }) => due),
      ofMonths('按期发完', 'on_time', ({ on_time }) => on_time),
      ofMonths('按期交付率（%）', 'due', shareOf),
    ],
  };
}

const FLOW_COLUMNS = columnsOf('number', ...Object.values(FLOW_LABELS));

export const trendOfType = ({ months }: MonthlyReport, type: NamedType): FigureSheet => ({
  columns: [...columnsOf('text', '月份'), ...FLOW_COLUMNS],
  rows: months.map((one) => [one.month, ...FLOW_NAMES.map((flow) => flowCell(one, flow, type))]),
});

export const trendFigures = (report: MonthlyReport): FigureSheet => ({
  columns: [...columnsOf('text', '产品类型', '月份'), ...FLOW_COLUMNS],
  rows: typesOf(report).flatMap((type) =>
    trendOfType(report, type).rows.map((row) => [type.label, ...row]),
  ),
});

export const moneyFigures = ({ months }: MonthlyReport): FigureSheet => ({
  columns: [...columnsOf('text', '月份'), ...columnsOf('money', '合同金额（元）', '收款（元）')],
  rows: months.map(({ month, money }) => [
    month,
    { value: Number(money?.ordered), counting: countingOf('合同金额', month, 'amount') },
    { value: Number(money?.paid), counting: countingOf('收款', month, 'paid') },
  ]),
});

export const phaseFigures = ({ month, stages }: MonthlyReport): FigureSheet => ({
  columns: [...columnsOf('text', '环节'), ...columnsOf('number', '中位天数', '订单数')],
  rows: stages.map(({ stage, median_days, orders }) => [
    PHASE_LABELS[stage],
    ...[median_days, orders].map((value) => ({ value, counting: countingPhase(month, stage) })),
  ]),
});

/** A row for each type that a customer ordered or was sent. */
export const customerFigures = (report: MonthlyReport): FigureSheet => ({
  columns: [...columnsOf('text', '客户', '产品类型'), ...columnsOf('number', '接单', '出库')],
  rows: report.top_customers.flatMap(({ name, ordered_by_type, shipped_by_type }) =>
    typesOf(report).flatMap((type) => {
      const figures = [ordered_by_type, shipped_by_type].map((own) => quantityIn(own, type));
      return figures.some(Boolean) ? [[name, type.label, ...figures]] : [];
    }),
  ),
});

export function lateFigures(orders: LateOrder[]): FigureSheet {
  const owed = orders.flatMap((order) => order.owed_by_type);
  const types = [...new Map(owed.map((type) => [type.name, type])).values()];
  return {
    columns: [
      ...columnsOf('text', '订单号', '项目名称', '客户'),
      ...columnsOf('date', '交货日期'),
      ...columnsOf('number', '逾期天数', ...types.map(({ label }) => `欠货：${label}`)),
      ...columnsOf('text', '在等谁', '暂停'),
    ],
    rows: orders.map((order) => [
      order.order_number,
      order.project_name,
      order.customer,
      order.due_date,
      order.days_late,
      ...types.map((type) => quantityIn(order.owed_by_type, type)),
      describeWhoIsAwaited(order),
      order.hold,
    ]),
  };
}
