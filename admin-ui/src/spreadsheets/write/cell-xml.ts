import { cellAddress } from '../addresses';
import type { Cell, Font, TextRun } from '../model';
import { fontXml } from './style-table';
import type { StyleTable } from './style-table';
import { escapeText } from './xml';

/** Excel calls a file with a longer text damaged. */
export const LONGEST_CELL_TEXT = 32_767;
const CUT_SHORT = '……（超出 Excel 单元格的字数上限，以下省略）';

function cutToFit(runs: TextRun[]): TextRun[] {
  let left = LONGEST_CELL_TEXT - CUT_SHORT.length;
  const kept = runs.map((run) => {
    const text = run.text.slice(0, Math.max(0, left)).replace(/[\ud800-\udbff]$/, '');
    left -= run.text.length;
    return { ...run, text };
  });
  return [...kept.filter(({ text }) => text !== ''), { text: CUT_SHORT }];
}

const textXml = (text: string) => `<t xml:space="preserve">${escapeText(text)}</t>`;

/** A run with no font takes the cell's, but only Excel knows that of a run after the first. */
function runXml({ text, font }: TextRun, base: Font = {}): string {
  const own = font ? { ...font, name: font.name ?? base.name, size: font.size ?? base.size } : base;
  return `<r><rPr>${fontXml(own, 'rFont')}</rPr>${textXml(text)}</r>`;
}

export function cellXml(row: number, cell: Cell, styles: StyleTable): string {
  const { value, style } = cell;
  const start = `<c r="${cellAddress(row, cell.column)}" s="${styles.idOf(style)}"`;
  if (value === undefined || value === '') return `${start}/>`;
  if (typeof value === 'number') return `${start}><v>${value}</v></c>`;
  if (typeof value === 'boolean') return `${start} t="b"><v>${Number(value)}</v></c>`;
  const runs =
    value.length > LONGEST_CELL_TEXT ? cutToFit(cell.runs ?? [{ text: value }]) : cell.runs;
  // Always a string and never a formula, whatever it starts with.
  const content = runs ? runs.map((run) => runXml(run, style.font)).join('') : textXml(value);
  return `${start} t="inlineStr"><is>${content}</is></c>`;
}
