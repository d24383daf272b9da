/** Tells a list's records from its totals and footnotes, and names whatever is left out. */
import { SheetError } from '../refusals';
import { namesTotal } from '../schedule/column-names';
import { describeColumn } from '../schedule/layout';
import { doubtsAbout } from '../table/marked-cells';
import { bare, FOOTNOTE, ownCells, TOTAL } from '../table/table-rows';
import type { TableRow } from '../table/table-rows';
import { AREA_UNIT, readQuantity } from '../table/values';
import { listed, quoted } from '../table/wording';
import type { Columns } from './columns';
import { choicesOf } from './context';
import type { Reader } from './context';
import { refusePastLimit } from './entries';
import type { ListReading } from './entries';
import { aboutSheet, rowsBelow } from './find-table';
import type { ListTable } from './find-table';
import { FIGURES, labelOf } from './headings';

/** Excel's 分类汇总 writes the group's value, a space and this word, and no other label. */
const SUBTOTAL = /(^|\s)汇总$/;
const ROW_COUNT = /^\(?(共计?|合计|总计)?\d+(条|行|人|家|rows?)(记录|数据)?\)?$/;

const isFigure = (field: string) =>
  [...FIGURES, 'amount', 'paid', 'unpaid', 'opening_balance', 'prepaid'].includes(
    field.replace(/:.*/, ''),
  );

const ownCell = (line: TableRow, column = 0) => {
  const cell = line.cells.get(column);
  return cell?.row === line.row ? cell : undefined;
};

/** Whether a cell repeats its column's heading. */
export const isHeadingAgain = ({ headings }: ListTable, column: number, text: string) =>
  headings.get(column)?.some((label) => bare(label) === bare(text)) ?? false;

/** A total, a footnote or the header over again. A line that names a product is never one. */
function isAside(table: ListTable, line: TableRow, columns: Columns): boolean {
  const cells = ownCells(line).sort((a, b) => a.column - b.column);
  if (cells.every(({ column, text }) => isHeadingAgain(table, column, text))) return true;
  const product = ownCell(line, columns.get('product_type_name'));
  if (product) return TOTAL.test(bare(product.text)) || product.text.endsWith('汇总');
  const labels = [...columns].flatMap(([field, at]) =>
    isFigure(field) ? [] : (ownCell(line, at)?.text ?? []),
  );
  if (labels.some((text) => text.endsWith('汇总')))
    return labels.every((text) => SUBTOTAL.test(text));
  const [lead, second] = cells;
  const hasFigure = [...columns].some(([field, at]) => isFigure(field) && ownCell(line, at));
  const isCaption = !second && (lead?.reaches ?? 0) > (lead?.column ?? 0) + 1;
  // A remark in a record may say 合计 too, so only its first label counts.
  const first = cells.find(({ number }) => number === undefined)?.text ?? '';
  return (
    isCaption ||
    namesTotal(first) ||
    ROW_COUNT.test(bare(first)) ||
    (labels.length <= 2 && labels.some((text) => TOTAL.test(bare(text)))) ||
    (!hasFigure && FOOTNOTE.test(bare(first)))
  );
}

/**
 * Sorting a sheet together with its header leaves records above it, where a title would be. A
 * quantity gives an order away. A person or a customer can only be suspected.
 */
function suspectsAbove({ list, rows, header }: ListTable, columns: Columns): number[] {
  const isLabel = (text: string) => /[:：]/.test(text) || namesTotal(text);
  const suspects = rows.filter(
    ({ row, cells }) =>
      row < header.top &&
      [...new Set(columns.values())].filter((at) => cells.has(at)).length >= 2 &&
      ![...cells.values()].some(({ text }) => isLabel(text)),
  );
  if (list !== 'rows') return suspects.map(({ row }) => row);
  const counted = [...columns].filter(([field]) => field.startsWith('quantity'));
  const order = rows.find(
    ({ row, cells }) =>
      row < header.top &&
      cells.has(columns.get('product_type_name') ?? columns.get('legacy_number') ?? 0) &&
      ![...cells.values()].some(({ text }) => namesTotal(text)) &&
      counted.some(([, at]) => {
        const cell = cells.get(at);
        return cell && Number(readQuantity(cell).value) > 0;
      }),
  );
  if (order) throw new SheetError(`第 ${order.row} 行像是订单，却在表头上方，请把表头移到最上面`);
  return [];
}

const VOID = /^\(?已?(离职|辞职|辞退|退休|作废|取消|停用|注销|退单)\)?$/;
const ENDS_WITH_VOID = /\(已?(离职|作废|取消|停用)\)$/;

/** Returns the rows to leave out because they say that the person has left or the order is void. */
export function voidRows(table: ListTable, lines: TableRow[], { ask }: Reader): Set<number> {
  const leavingDay = [...table.headings].find(([, labels]) =>
    /离职(日期|时间)/.test(labels.join()),
  );
  const words = new Set<string>();
  const rows = lines.flatMap((line) => {
    const said = [...line.cells.values()].find(
      ({ text }) =>
        /[职退废消用销]/.test(text) && (VOID.test(bare(text)) || ENDS_WITH_VOID.test(bare(text))),
    );
    const hasLeft = leavingDay && /\d/.test(line.cells.get(leavingDay[0])?.text ?? '');
    if (!said && !hasLeft) return [];
    words.add(said?.text ?? '离职日期');
    return [line.row];
  });
  if (rows.length === 0) return new Set();
  const text = `第 ${listed(rows)} 行写着${quoted([...words].slice(0, 3))}，是否导入？`;
  const [answer] = ask({
    ...aboutSheet(table, 'void', text),
    choices: choicesOf({ skip: '不导入这些行', keep: '照常导入' }),
  });
  return new Set(answer === 'keep' ? [] : rows);
}

const MAY_MATTER =
  /欠|[收付回]款|[已实预应][收付]|[定订]金|[余尾]款|金额|余额|入库|出库|发货|库存|贷方/;
const AREA = new RegExp(`^(${AREA_UNIT})$`);

/** An unread column of money or stock may hold what the books should open with. */
function mayMatter({ list, headings }: ListTable, column: number, lines: TableRow[]): boolean {
  const heading = headings.get(column)?.join('') ?? '';
  const texts = lines.flatMap(({ cells }) => cells.get(column)?.text ?? []);
  if (list === 'users' || /日期|时间|方式|账号|^未[入出发]/.test(heading)) return false;
  if (heading.includes('单位')) return texts.some((text) => AREA.test(bare(text)));
  return MAY_MATTER.test(heading) && texts.some((text) => /[1-9]/.test(text));
}

/** The rows that hold a record, and all that there is to say of the others and of the columns. */
export function listRows(table: ListTable, columns: Columns, reader: Reader) {
  const above = suspectsAbove(table, columns);
  const read = [...columns.values()];
  const below = rowsBelow(table);
  const isSerial = (line: TableRow) =>
    line.cells.size === 1 && ownCells(line).every(({ number }) => number !== undefined);
  const hasRead = (line: TableRow) => read.some((at) => ownCell(line, at));
  const records = below.filter((line) => hasRead(line) && !isAside(table, line, columns));
  refusePastLimit(table.list, records.length);
  const voids = voidRows(table, records, reader);
  const lines = records.filter(({ row }) => !voids.has(row));

  const kept = new Set(records);
  const asides = below.filter((line) => !kept.has(line) && (hasRead(line) || !isSerial(line)));
  const unread = [...table.headings.keys()].filter(
    (column) => !read.includes(column) && below.some(({ cells }) => cells.has(column)),
  );
  const names = (some: number[]) => some.map((at) => describeColumn(at, table.headings)).join('、');
  const weighty = unread.filter((column) => mayMatter(table, column, lines));
  const labels = [...columns].map(([field, at]): [number, string] => [
    at,
    labelOf(table.list, field, reader.types),
  ]);
  const said: Omit<ListReading, 'entries'> = {
    labels,
    notices: [
      unread.length > 0 && `${names(unread)}不读入`,
      asides.length > 0 &&
        `第 ${listed(asides.map(({ row }) => row))} 行是合计、说明或重复的表头，不读入`,
    ].filter((notice) => notice !== false),
    doubts: [
      ...(above.length > 0 ? [`第 ${listed(above)} 行在表头上方，没有读入`] : []),
      ...(weighty.length > 0 ? [`${names(weighty)}像是与金额或数量有关，但没有读入`] : []),
      ...doubtsAbout(table.sheet, lines, new Map(labels)),
    ],
  };
  return { lines, read, said };
}

/** Asks once whether a blank order number means the one above, as it does in a ledger. */
export function continuesNumbers(table: ListTable, rows: number[], { ask }: Reader): boolean {
  if (rows.length === 0) return false;
  const [answer] = ask({
    ...aboutSheet(table, 'blank-number', `第 ${listed(rows)} 行没有订单号，属于哪个订单？`),
    choices: choicesOf({ above: '都属于上一行的订单', none: '是漏填了，我去补上' }),
  });
  return answer !== 'none';
}
