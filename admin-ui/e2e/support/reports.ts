import { read, utils } from 'xlsx';
import { downloadFrom } from './files';
import { button } from './screen';

/** Exports the open report. Rows are keyed by their headers, and the 合计 rows are set apart. */
export async function exportReport(page) {
  const { name, buffer } = await downloadFrom(button(page, '导出 Excel'));
  const [sheet] = Object.values(read(buffer).Sheets);
  const all = utils.sheet_to_json(sheet, { range: 1 });
  const isTotal = (row) => row['订单号'] === '合计';
  return {
    name,
    title: sheet.A1.v,
    rows: all.filter((row) => !isTotal(row)),
    totals: all.filter(isTotal),
  };
}

const figuresByType = (rows) =>
  Object.fromEntries(
    rows.map(({ 产品类型, 期初, 入库, 出库, 调整, 期末 }) => [
      产品类型,
      { 期初, 入库, 出库, 调整, 期末 },
    ]),
  );

/**
 * Exports the ledger that is open at /reports/stock-ledger. `totals` and `of(order)` read
 * `{ 门框: { 期初: 0, 入库: 10, 出库: 4, 调整: 0, 期末: 6 } }`.
 */
export async function exportLedger(page) {
  const report = await exportReport(page);
  return {
    ...report,
    totals: figuresByType(report.totals),
    of: (order) => figuresByType(report.rows.filter((row) => row['订单号'] === order.order_number)),
  };
}
