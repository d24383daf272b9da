import { cellAddress, rangeAddress } from '../addresses';
import type { Cell, CellRange, Grid, Row, Style, TextRun } from '../model';
import { DEFAULT_HEIGHT, shownWidth } from '../measure';
import { fontXml } from './style-table';
import type { StyleTable } from './style-table';
import { escapeText, SHEET_NAMESPACE, tag } from './xml';

export interface OutputSheet extends Grid {
  name: string;
  /** Rows at the top that stay in view and repeat on every printed page. */
  headerRows?: number;
  filter?: CellRange;
  /** By column: the style of cells that are typed in later. */
  columnStyles?: Style[];
  /** Rows that start a printed page. */
  pageStarts?: number[];
}

const ROWS_PER_PIECE = 100;
const A4 = 9;
/** In characters: what fits across upright A4 while shrunk by no more than about a fifth. */
const WIDEST_UPRIGHT = 110;

const textXml = (text: string) => `<t xml:space="preserve">${escapeText(text)}</t>`;

/** A run with no font takes the cell's, but only Excel knows that of a run after the first. */
const runXml = ({ text, font }: TextRun, cell: Cell) =>
  `<r><rPr>${fontXml({ ...cell.style.font, ...font }, 'rFont')}</rPr>${textXml(text)}</r>`;

function cellXml(row: number, cell: Cell, styles: StyleTable): string {
  const { value, runs } = cell;
  const start = `<c r="${cellAddress(row, cell.column)}" s="${styles.idOf(cell.style)}"`;
  if (value === undefined || value === '') return `${start}/>`;
  if (typeof value === 'number') return `${start}><v>${value}</v></c>`;
  if (typeof value === 'boolean') return `${start} t="b"><v>${Number(value)}</v></c>`;
  // Always a string and never a formula, whatever it starts with.
  const content = runs ? runs.map((run) => runXml(run, cell)).join('') : textXml(value);
  return `${start} t="inlineStr"><is>${content}</is></c>`;
}

const rowXml = ({ index, height, hidden, cells }: Row, styles: StyleTable) =>
  tag(
    'row',
    { r: index + 1, ht: height, customHeight: height !== undefined, hidden },
    cells.map((cell) => cellXml(index, cell, styles)).join(''),
  );

function beforeRows(sheet: OutputSheet, styles: StyleTable): string {
  const { rows, columns, headerRows, columnStyles = [] } = sheet;
  const extent = { top: 0, left: 0, bottom: rows.at(-1)?.index ?? 0, right: columns.length - 1 };
  const frozen = headerRows
    ? tag('pane', {
        ySplit: headerRows,
        topLeftCell: cellAddress(headerRows, 0),
        activePane: 'bottomLeft',
        state: 'frozen',
      })
    : '';
  const widths = columns.map(({ width, hidden }, index) => {
    const style = columnStyles[index] && styles.idOf(columnStyles[index]);
    return tag('col', { min: index + 1, max: index + 1, width, customWidth: true, hidden, style });
  });
  return [
    tag('sheetPr', {}, tag('pageSetUpPr', { fitToPage: true })),
    tag('dimension', { ref: rangeAddress(extent) }),
    tag('sheetViews', {}, tag('sheetView', { workbookViewId: 0 }, frozen)),
    tag('sheetFormatPr', { defaultRowHeight: DEFAULT_HEIGHT, customHeight: true }),
    tag('cols', {}, widths.join('')),
  ].join('');
}

function afterRows({ columns, merges, filter, pageStarts = [] }: OutputSheet): string {
  const orientation = shownWidth(columns) > WIDEST_UPRIGHT ? 'landscape' : 'portrait';
  const ranges = merges.map((merge) => tag('mergeCell', { ref: rangeAddress(merge) }));
  const breaks = pageStarts.map((row) => tag('brk', { id: row, max: 16_383, man: true }));
  const count = breaks.length;
  return [
    filter && tag('autoFilter', { ref: rangeAddress(filter) }),
    ranges.length > 0 && tag('mergeCells', { count: ranges.length }, ranges.join('')),
    tag('pageMargins', { left: 0.4, right: 0.4, top: 0.5, bottom: 0.6, header: 0.3, footer: 0.3 }),
    // One page wide and any number long, which leaves the manual breaks in force.
    tag('pageSetup', { paperSize: A4, fitToWidth: 1, fitToHeight: 0, orientation }),
    tag('headerFooter', {}, tag('oddFooter', {}, escapeText('&C第 &P 页，共 &N 页'))),
    count > 0 && tag('rowBreaks', { count, manualBreakCount: count }, breaks.join('')),
  ]
    .filter(Boolean)
    .join('');
}

/** In pieces, so that a long sheet is compressed as it is written and is never one string. */
export function* sheetXml(sheet: OutputSheet, styles: StyleTable): Generator<string> {
  yield `<worksheet xmlns="${SHEET_NAMESPACE}">${beforeRows(sheet, styles)}<sheetData>`;
  for (let start = 0; start < sheet.rows.length; start += ROWS_PER_PIECE) {
    const rows = sheet.rows.slice(start, start + ROWS_PER_PIECE);
    yield rows.map((row) => rowXml(row, styles)).join('');
  }
  yield `</sheetData>${afterRows(sheet)}</worksheet>`;
}
