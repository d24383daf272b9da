/** Readers for the kinds of cell that only the go-live lists have. */
import { yuanOf } from '@contract';
import { SheetError } from '../refusals';
import { isInTenThousands } from '../schedule/column-names';
import { readFen } from '../table/money';
import { bare, ownCells } from '../table/table-rows';
import type { TableCell, TableRow } from '../table/table-rows';
import { narrow, NONE, readCode } from '../table/values';
import type { Reading } from '../table/values';
import { STRANGERS } from './context';
import type { Reader } from './context';
import type { ListTable } from './find-table';

/** Text in which a dash or 无 means that there is none. */
export const readOptional = ({ text }: TableCell): Reading =>
  NONE.test(narrow(text)) ? {} : { value: text };

const GROUPED_MOBILE = /^1\d([,.\s]\d{3}){3}$/;
const WHOLE_PHONE = /^(1\d{10}|[48]00\d{7}|\d{1,9}|861\d{10})$/;

/** A number cell may show separators or decimals, and has dropped the 0 of an area code. */
export function readPhone(cell: TableCell): Reading {
  const { text, number } = cell;
  if (number === undefined && GROUPED_MOBILE.test(text)) return { value: text.replace(/\D/g, '') };
  if (number === undefined) return readOptional(cell).value ? readCode(cell) : {};
  if (text.startsWith('0')) return readCode(cell);
  return WHOLE_PHONE.test(String(number))
    ? { value: String(number) }
    : { problem: '不是完整的电话号码，区号的 0 可能丢了。请把该列设为文本格式后重新填写' };
}

export const joinContact = ({ contact, phone }: Record<string, Reading['value']>) =>
  String(contact).includes(String(phone)) ? contact : [contact, phone].filter(Boolean).join(' ');

/** Reads the name of a salesman or an owner. */
export const personReader =
  ({ answers }: Reader) =>
  (cell: TableCell): Reading =>
    answers[STRANGERS]?.includes(cell.text) ? {} : readOptional(cell);

const STATED_UNIT = /(?:单位[:为是]?(?:人民币)?|\(|^)([十百千万亿]+(?:元|(?=\)|$))|美元|港[元币])/;

/** A ledger states its unit once, above the header or in a footnote. */
function statedUnit({ rows, header }: ListTable): string | undefined {
  const isFootnote = (cells: TableRow['cells']) =>
    [...cells.values()].every(({ text }) => /[:：]|单位/.test(text));
  const cells = rows
    .filter(({ row, cells }) => row < header.top || (row > header.bottom && isFootnote(cells)))
    .flatMap(ownCells);
  return cells.map(({ text }) => STATED_UNIT.exec(bare(text))?.[1]).find(Boolean);
}

/** Reads money in the unit that its heading or its sheet states, and gives yuan. */
export function moneyReader(table: ListTable, notices: Set<string>) {
  const unit = statedUnit(table);
  const isSheetLarge = unit === '万元' || unit === '万';
  return (cell: TableCell): Reading => {
    const labels = table.headings.get(cell.column) ?? [];
    const hasOwnUnit = labels.some((label) => /[元万]/.test(label));
    if (unit && !isSheetLarge && !hasOwnUnit) {
      throw new SheetError(`金额以${unit}为单位，请先换算成元`);
    }
    const isLarge = hasOwnUnit ? isInTenThousands(labels) : isSheetLarge;
    if (isLarge) notices.add(`“${labels.join(' ')}”以万元为单位，已换算成元`);
    const { fen, problem } = readFen(cell, isLarge);
    if (fen === undefined) return { problem };
    // A formula leaves fractions of a fen, which the sheet shows rounded.
    const isShown = !isLarge && /\.\d{3}/.test(cell.text) && Math.abs(fen - Math.round(fen)) > 1e-4;
    if (isShown) return { problem: '金额只能精确到分，最多两位小数' };
    return { value: yuanOf(Math.sign(fen) * Math.round(Number(Math.abs(fen).toFixed(4)))) };
  };
}
