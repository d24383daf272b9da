import { cutText, yuanOf } from '@contract';
import { memoize } from '../memoize';
import { SheetError } from '../refusals';
import { readFen } from '../table/money';
import { bare, ownCells } from '../table/table-rows';
import type { TableCell, TableRow } from '../table/table-rows';
import type { Reading } from '../table/values';
import { choicesOf } from './context';
import type { Reader } from './context';
import { aboutSheet } from './find-table';
import type { ListTable } from './find-table';

const STATED_UNIT = /(?:单位[:为是]?(?:人民币)?|\(|^)([十百千万亿]+(?:元|(?=\)|$))|美元|港[元币])/;
const HEADING_UNIT = /美元|港[元币]|[十百千万亿]*元|[十百千万亿]+(?=\)|$)/;
/** The word with no figure before it, as in 以上金额以万元计. */
const MENTIONED_UNIT = /(^|[^\d一二两三四五六七八九十百千])万元/;

/** A ledger states its unit once, above the header or in a footnote. */
function statedUnit({ rows, header }: ListTable): string | undefined {
  const isFootnote = (cells: TableRow['cells']) =>
    [...cells.values()].every(({ text }) => /[:：]|单位/.test(text));
  const cells = rows
    .filter(({ row, cells }) => row < header.top || (row > header.bottom && isFootnote(cells)))
    .flatMap(ownCells);
  return cells.map(({ text }) => STATED_UNIT.exec(bare(text))?.[1]).find(Boolean);
}

/** Any other word of 万元, even another column's heading, leaves the unit in doubt. */
function askUnit(table: ListTable, { ask }: Reader): string | undefined {
  const mention = [table.sheet.name, ...table.rows.flatMap(ownCells).map(({ text }) => text)].find(
    (text) => text.includes('万') && MENTIONED_UNIT.test(bare(text)),
  );
  if (!mention) return undefined;
  const text = `中写着“${cutText(mention, 30)}”。表头没写单位的金额，以什么为单位？`;
  const [answer] = ask({
    ...aboutSheet(table, 'unit', text),
    choices: choicesOf({ yuan: '元', large: '万元' }),
  });
  return answer === 'large' ? '万元' : undefined;
}

/** Reads money in the unit that its heading or its sheet states, and gives yuan. */
export function moneyReader(table: ListTable, notices: Set<string>, reader: Reader) {
  const sheetUnit = memoize((of: ListTable) => statedUnit(of) ?? askUnit(of, reader) ?? '元');
  const unitOf = memoize((column: number) => {
    const heading = bare(table.headings.get(column)?.join('') ?? '');
    return HEADING_UNIT.exec(heading)?.[0] ?? sheetUnit(table);
  });
  return (cell: TableCell): Reading => {
    const unit = unitOf(cell.column);
    const isLarge = unit === '万元' || unit === '万';
    if (!isLarge && unit !== '元') throw new SheetError(`金额以${unit}为单位，请先换算成元`);
    if (isLarge) notices.add('万元已换算成元');
    const { fen, problem } = readFen(cell, isLarge);
    if (fen === undefined) return { problem };
    // A formula leaves fractions of a fen, which the sheet shows rounded.
    const isShown = !isLarge && /\.\d{3}/.test(cell.text) && Math.abs(fen - Math.round(fen)) > 1e-4;
    if (isShown) return { problem: '金额只能精确到分，最多两位小数' };
    return { value: yuanOf(Math.sign(fen) * Math.round(Number(Math.abs(fen).toFixed(4)))) };
  };
}
