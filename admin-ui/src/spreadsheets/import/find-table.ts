import { IMPORT_LABELS, LIMITS } from '@contract';
import type { ImportField } from '@contract';
import type { PlainSheet } from '../index';
import { grouped, SheetError } from '../refusals';
import { columnLetter, columnsOf, fieldNamedBy, findHeader, listed, quoted } from './header';
import type { Columns } from './header';
import { bare, FOOTNOTE, tableRowsOf, TOTAL } from './table-rows';
import type { TableRow } from './table-rows';
import { QUANTITY_FIELDS } from './template';
import { readValue } from './values';

export interface OrderTable {
  sheet: PlainSheet;
  columns: Columns;
  lines: TableRow[];
  /** What was in the file and is not imported. */
  notices: string[];
}

/** Excel's 分类汇总 writes the group's value, a space and this word, and no other label. */
const SUBTOTAL = /(^|\s)汇总$/;

const cellOf = (line: TableRow, columns: Columns, field: ImportField) =>
  line.cells.get(columns.get(field) ?? 0);

/** A total, a footnote or the header over again. A line that names a product is never one. */
function isAside(line: TableRow, columns: Columns): boolean {
  if ([...columns].every(([field, at]) => fieldNamedBy(line.cells.get(at)) === field)) return true;
  const product = cellOf(line, columns, 'product_type_name');
  if (product?.row === line.row)
    return TOTAL.test(bare(product.text)) || product.text.endsWith('汇总');
  const labels = [...columns]
    .flatMap(([field, at]) => (QUANTITY_FIELDS.includes(field) ? [] : (line.cells.get(at) ?? [])))
    .flatMap(({ row, text }) => (row === line.row ? [text] : []));
  if (labels.some((text) => text.endsWith('汇总')))
    return labels.every((text) => SUBTOTAL.test(text));
  const texts = [...line.cells.values()].map(({ text }) => bare(text));
  const hasQuantity = QUANTITY_FIELDS.some((field) => cellOf(line, columns, field));
  return texts.some((text) => TOTAL.test(text) || (!hasQuantity && FOOTNOTE.test(text)));
}

/** Sorting a sheet together with its header leaves orders above it, where a title would be. */
function refuseOrdersAbove(above: TableRow[], columns: Columns): void {
  const stray = above.find((line) => {
    const quantity = cellOf(line, columns, 'quantity');
    const product = cellOf(line, columns, 'product_type_name');
    return product && quantity && Number(readValue('quantity', quantity).value) > 0;
  });
  if (stray) throw new SheetError(`第 ${stray.row} 行像是订单，却在表头上方，请把表头移到最上面`);
}

function unreadColumns(header: TableRow, lines: TableRow[], columns: Columns): string[] {
  const filled = new Set(lines.flatMap((line) => [...line.cells.keys()]));
  for (const column of columns.values()) filled.delete(column);
  return [...filled].map((column) => {
    const label = header.cells.get(column)?.text;
    return `${columnLetter(column)} 列${label ? quoted([label]) : ''}`;
  });
}

function tableUnder(header: TableRow, all: TableRow[]): Omit<OrderTable, 'sheet'> {
  const columns = columnsOf(header);
  const position = all.indexOf(header);
  refuseOrdersAbove(all.slice(0, position), columns);
  const below = all.slice(position + 1);
  const known = [...columns.values()];
  const filled = below.filter((line) => known.some((at) => line.cells.get(at)?.row === line.row));
  const asides = new Set(filled.filter((line) => isAside(line, columns)));
  const unread = unreadColumns(header, below, columns);
  const notices = [
    unread.length > 0 && `${listed(unread)}不是模板中的列，不会导入`,
    asides.size > 0 &&
      `第 ${listed([...asides].map(({ row }) => row))} 行是合计、附注或重复的表头，已跳过`,
  ];
  return {
    columns,
    lines: filled.filter((line) => !asides.has(line)),
    notices: notices.filter((notice) => notice !== false),
  };
}

/** The one table of orders in a workbook. A `SheetError` says why there is not exactly one. */
export function findTable(sheets: PlainSheet[]): OrderTable {
  const parts = sheets.map((sheet) => {
    const lines = tableRowsOf(sheet);
    return { name: sheet.name, sheet, lines, header: findHeader(lines) };
  });
  if (parts.every(({ header }) => !header)) {
    const { legacy_number, product_type_name, quantity } = IMPORT_LABELS;
    const labels = quoted([legacy_number, product_type_name, quantity]);
    throw new SheetError(`没有找到表头。表头应与模板一致，包含${labels}等列`);
  }
  const tables = parts
    .flatMap(({ name, sheet, lines, header }) =>
      header ? [{ name, sheet, ...tableUnder(header, lines) }] : [],
    )
    .filter(({ lines }) => lines.length > 0);

  const [table] = tables;
  if (!table) throw new SheetError('表头下面没有订单，请填写后再导入');
  if (tables.length > 1) {
    const names = quoted(tables.map(({ name }) => name));
    throw new SheetError(`工作表${names}都有订单，不知道该导入哪一个，请每个文件只保留一个`);
  }
  if (table.lines.length > LIMITS.importRows) {
    const [count, most] = [table.lines.length, LIMITS.importRows].map(grouped);
    throw new SheetError(`共有 ${count} 行，一次最多导入 ${most} 行，请按订单拆成几个文件`);
  }
  const unread = parts.filter(({ header }) => !header).map(({ name }) => name);
  if (unread.length > 0) table.notices.push(`工作表${quoted(unread)}没有模板的表头，不会导入`);
  return table;
}
