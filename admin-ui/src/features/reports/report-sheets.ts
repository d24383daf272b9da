import { APPROVAL_STATUS, sumBy } from '@contract';
import type {
  BatchItem,
  LedgerLine,
  LedgerTotal,
  OutboundDecision,
  StockReportLine,
  StockTotal,
} from '@contract';
import { describeLines } from '@/domain/orders/describe';
import type { Field, ReportSheet } from '@/domain/reports/report-sheet';
import { describePerson } from '@/shared/text/describe';
import type { TableValue } from '@/spreadsheets';

/** Quantities by their labels. */
export type FigureReaders<Row> = Record<string, (row: Row) => number>;

export const figuresOf = <Row>(readers: FigureReaders<Row>, row: Row) =>
  Object.fromEntries(Object.entries(readers).map(([label, read]) => [label, read(row)]));

export const LEDGER_FIGURES: FigureReaders<LedgerTotal> = {
  期初: (line) => line.opening,
  入库: (line) => line.inbound,
  出库: (line) => line.outbound,
  调整: (line) => line.adjustment,
  期末: (line) => line.closing,
};

export const STOCK_FIGURES: FigureReaders<StockTotal> = {
  订单数量: (line) => line.quantity,
  已出库: (line) => line.outbound_quantity,
  欠货: (line) => line.owed,
  在库: (line) => line.on_hand,
  待审批: (line) => line.reserved_quantity,
};

/** Lines by order and product type. The totals are summed from them, so the sheet always foots. */
function sheetOfLines<Line extends LedgerLine | StockReportLine>(
  name: string,
  figures: FigureReaders<Line>,
  after: Field<Line>[],
): ReportSheet<Line> {
  const readers = Object.entries(figures);
  return {
    name,
    fields: [
      ['订单号', 'text', (line) => line.order_number],
      ['项目名称', 'text', (line) => line.project_name],
      ['客户', 'text', (line) => line.customer],
      ['产品类型', 'text', (line) => line.product_type_label],
      ...readers.map(([header, read]): Field<Line> => [header, 'number', read]),
      ...after,
    ],
    totals: (lines) =>
      [...new Set(lines.map((line) => line.product_type_label))].sort().map((type) => {
        const ofType = lines.filter((line) => line.product_type_label === type);
        return ['合计', '', '', type, ...readers.map(([, read]) => sumBy(ofType, read))];
      }),
  };
}

export const LEDGER_SHEET = sheetOfLines<LedgerLine>('收发存', LEDGER_FIGURES, [
  ['备注', 'text', (line) => line.remark],
]);

export const STOCK_SHEET = {
  ...sheetOfLines<StockReportLine>('库存与欠货', STOCK_FIGURES, [
    ['库龄（天）', 'number', (line) => line.age_days],
    ['距上次发货（天）', 'number', (line) => line.days_since_shipment],
    ['交货日期', 'date', (line) => line.due_date],
    ['备注', 'text', (line) => (line.started ? '' : '未开工')],
  ]),
  ofToday: true,
};

/** A row for each product type of the batches that had this outcome. */
function decisionTotals(all: OutboundDecision[], outcome: 'approved' | 'rejected'): TableValue[][] {
  const batches = all.filter((batch) => batch.approval_status === outcome);
  const decided = batches.flatMap((batch) => batch.batch_items);
  const returned = batches.flatMap((batch) => batch.returned_items);
  const { label } = APPROVAL_STATUS[outcome];
  return [...new Set(decided.map((item) => item.product_type.display_name))].sort().map((type) => {
    const sum = (items: BatchItem[]) =>
      sumBy(items, (item) => (item.product_type.display_name === type ? item.quantity : 0));
    return ['', '合计', '', '', type, sum(decided), sum(returned), '', null, label];
  });
}

export const DECISIONS_SHEET: ReportSheet<OutboundDecision> = {
  name: '出库审批记录',
  fields: [
    ['批次号', 'text', (batch) => batch.batch_number],
    ['订单号', 'text', (batch) => batch.order.order_number],
    ['项目名称', 'text', (batch) => batch.order.project_name],
    ['客户', 'text', (batch) => batch.customer],
    ['产品类型', 'text', (batch) => describeLines(batch.batch_items)],
    ['数量（件）', 'number', (batch) => batch.quantity],
    ['已退货（件）', 'number', (batch) => batch.returned_quantity],
    ['申请人', 'text', (batch) => describePerson(batch.user)],
    ['申请时间', 'datetime', (batch) => batch.outbound_at],
    ['审批结果', 'text', (batch) => APPROVAL_STATUS[batch.approval_status].label],
    ['审批人', 'text', (batch) => describePerson(batch.decided_by)],
    ['审批时间', 'datetime', (batch) => batch.decided_at],
    ['审批意见', 'text', (batch) => batch.approval_notes],
    ['备注', 'text', (batch) => (batch.deleted ? '订单已删除' : '')],
  ],
  totals: (batches) => [
    ...decisionTotals(batches, 'approved'),
    ...decisionTotals(batches, 'rejected'),
  ],
};
