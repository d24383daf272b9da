import { cutText } from '@contract';
import { cellAddress, rangeAddress } from '../addresses';
import type { CellRange, Grid, Row, Sheet, Style } from '../model';
import { DEFAULT_HEIGHT } from '../measure';
import { cellXml } from './cell-xml';
import { MARGINS, pageFor } from './page';
import type { StyleTable } from './style-table';
import { escapeText, SHEET_NAMESPACE, tag } from './xml';

export interface OutputSheet extends Grid {
  name: string;
  /** Rows at the top that stay in view. */
  headerRows?: number;
  printTitles?: Sheet['printTitles'];
  /** Printed in the top margin of every page. */
  pageHeader?: string;
  filter?: CellRange;
  /** By column: the style of cells that are typed in later. */
  columnStyles?: Style[];
  /** Rows that start a printed page. */
  pageStarts?: number[];
}

const ROWS_PER_PIECE = 100;
const A4 = 9;
/** In characters. Excel refuses a header of more than 255, and an ampersand counts twice. */
const LONGEST_HEADER = 80;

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

function headerAndFooter(header = ''): string {
  const literal = cutText(header, LONGEST_HEADER).replace(/&/g, '&&');
  const top = literal && tag('oddHeader', {}, escapeText(`&L${literal}`));
  return tag('headerFooter', {}, top + tag('oddFooter', {}, escapeText('&C第 &P 页，共 &N 页')));
}

function afterRows({ columns, merges, filter, pageHeader, pageStarts = [] }: OutputSheet): string {
  const { orientation } = pageFor(columns);
  const ranges = merges.map((merge) => tag('mergeCell', { ref: rangeAddress(merge) }));
  const breaks = pageStarts.map((row) => tag('brk', { id: row, max: 16_383, man: true }));
  const count = breaks.length;
  return [
    filter && tag('autoFilter', { ref: rangeAddress(filter) }),
    ranges.length > 0 && tag('mergeCells', { count: ranges.length }, ranges.join('')),
    tag('pageMargins', MARGINS),
    // One page wide and any number long, which leaves the manual breaks in force.
    tag('pageSetup', { paperSize: A4, fitToWidth: 1, fitToHeight: 0, orientation }),
    headerAndFooter(pageHeader),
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
