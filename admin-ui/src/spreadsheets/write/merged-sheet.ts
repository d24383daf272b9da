import type { CellRange, Column, Grid, Row, Sheet, Style } from '../model';
import { fitForPrint, withPlainBorders } from './print-fit';
import { sharedColumns } from './shared-columns';
import type { OutputSheet } from './sheet-xml';

export interface Block {
  heading: string;
  sheet: Sheet;
  hasStyles: boolean;
}

const HEADING: Style = {
  font: { size: 13, bold: true },
  fill: { pattern: 'solid', color: 'E8EDF2' },
  alignment: { horizontal: 'left', vertical: 'center', wrapText: true },
};
const HEADING_HEIGHT = 28;

function headingGrid(text: string, columns: Column[]): Grid {
  const left = columns.findIndex((column) => !column.hidden);
  const right = columns.length - 1;
  const cells = [{ column: left, value: text, text, style: HEADING }];
  return {
    rows: [{ index: 0, height: HEADING_HEIGHT, cells }],
    columns,
    merges: right > left ? [{ top: 0, left, bottom: 0, right }] : [],
  };
}

/** Stacks the blocks, each under its heading on a new page. Every cell keeps its column. */
export function mergedSheet(blocks: Block[]): OutputSheet {
  const columns = sharedColumns(blocks.map((block) => block.sheet));
  const widths = columns.map(({ width = 0, hidden }) => (hidden ? 0 : width));
  const rows: Row[] = [];
  const merges: CellRange[] = [];
  const pageStarts: number[] = [];

  const append = (grid: Grid) => {
    const shift = rows.length - (grid.rows[0]?.index ?? 0);
    for (const row of fitForPrint(grid, widths)) rows.push({ ...row, index: row.index + shift });
    for (const merge of grid.merges) {
      merges.push({ ...merge, top: merge.top + shift, bottom: merge.bottom + shift });
    }
  };

  for (const { heading, sheet, hasStyles } of blocks) {
    if (rows.length > 0) {
      rows.push({ index: rows.length, cells: [] });
      pageStarts.push(rows.length);
    }
    append(headingGrid(heading, columns));
    append(hasStyles ? sheet : withPlainBorders(sheet));
  }
  return { name: '合并技术下料单', rows, columns, merges, pageStarts };
}
