import { cutText, foldText, IMPORT_LABELS } from '@contract';
import type { ImportField } from '@contract';
import { columnName } from '../addresses';
import { SheetError } from '../refusals';
import type { TableRow, TableCell } from './table-rows';
import { IMPORT_FIELDS, QUANTITY_FIELDS, REQUIRED_FIELDS } from './template';

export type Columns = Map<ImportField, number>;

/** Fewer could be a title block that happens to say 项目名称 and 客户. */
const FEWEST_LABELS = 3;

/** A misspelt 已入库数量 must not pass for an absent one, and import every balance as zero. */
const NEEDED_COLUMNS = new Set([...REQUIRED_FIELDS, ...QUANTITY_FIELDS]);

const FIELD_BY_LABEL = new Map<string, ImportField>(
  IMPORT_FIELDS.map((field) => [IMPORT_LABELS[field], field]),
);

export const fieldNamedBy = (cell: TableCell | undefined) =>
  cell && FIELD_BY_LABEL.get(foldText(cell.text).replace(/[\s*:]|\((必填|选填|樘|套)\)/g, ''));

export const columnLetter = (column: number) => columnName(column - 1);

export const quoted = (texts: string[]) => texts.map((text) => `“${cutText(text, 40)}”`).join('、');

const MOST_LISTED = 10;

export const listed = (items: (string | number)[]) =>
  items.slice(0, MOST_LISTED).join('、') + (items.length > MOST_LISTED ? ' 等' : '');

/** The first of the lines that name the most columns of the template. */
export function findHeader(lines: TableRow[]): TableRow | undefined {
  let best: TableRow | undefined;
  let most = FEWEST_LABELS - 1;
  for (const line of lines) {
    if (line.cells.size <= most) continue;
    const count = new Set([...line.cells.values()].flatMap((cell) => fieldNamedBy(cell) ?? []))
      .size;
    if (count > most) [best, most] = [line, count];
    if (most === IMPORT_FIELDS.length) break;
  }
  return best;
}

export function columnsOf(header: TableRow): Columns {
  const columns: Columns = new Map();
  const unknown: string[] = [];
  for (const [column, cell] of header.cells) {
    const field = fieldNamedBy(cell);
    const earlier = field && columns.get(field);
    if (earlier) {
      const both = `${columnLetter(earlier)} 列和 ${columnLetter(column)} 列`;
      throw new SheetError(
        `${both}都是“${IMPORT_LABELS[field]}”，不知道以哪一列为准，请删除其中一列`,
      );
    }
    if (field && cell.struck) {
      const label = `${columnLetter(column)} 列的表头“${IMPORT_LABELS[field]}”`;
      throw new SheetError(`${label}有删除线：不导入请清空该列的内容，并去掉删除线`);
    }
    if (field) columns.set(field, column);
    else unknown.push(cell.text);
  }
  const missing = [...NEEDED_COLUMNS].filter((field) => !columns.has(field));
  if (missing.length === 0) return columns;
  const labels = quoted(missing.map((field) => IMPORT_LABELS[field]));
  const hint = unknown.length > 0 ? `（不认识${quoted(unknown.slice(0, 10))}）` : '';
  throw new SheetError(`第 ${header.row} 行的表头缺少${labels}${hint}，列名须与模板一致`);
}
