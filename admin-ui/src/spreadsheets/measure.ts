import { isFilled } from './model';
import type { Cell, CellRange, Column, Grid } from './model';
import { textWidth } from './text-width';

export const DEFAULT_FONT = { name: '宋体', size: 11 };
/** In points. */
export const DEFAULT_HEIGHT = 16;
const DEFAULT_WIDTH = 9;
/** Text that needs more than this wraps rather than widening its column. */
const WIDEST_FOR_TEXT = 40;
const PADDING = 1;

export const fontSize = ({ style }: Cell): number => style.font?.size ?? DEFAULT_FONT.size;

export const widthNeeded = (cell: Cell, text = cell.text): number =>
  (textWidth(text) * fontSize(cell) * (cell.style.font?.bold ? 1.05 : 1)) / DEFAULT_FONT.size +
  PADDING;

/** Whether Excel lets the text run on over empty cells to its right. */
export function canSpill({ value, style }: Cell): boolean {
  const { wrapText, horizontal = 'general' } = style.alignment ?? {};
  const startsLeft = ['general', 'left', 'centerContinuous'].includes(horizontal);
  return typeof value === 'string' && !wrapText && startsLeft;
}

export const shownWidth = (columns: Column[]): number =>
  columns.reduce((sum, { width = 0, hidden }) => sum + (hidden ? 0 : width), 0);

export function mergeFinder(merges: CellRange[]) {
  const byCorner = new Map(merges.map((merge) => [`${merge.top}:${merge.left}`, merge]));
  return (row: number, column: number) =>
    byCorner.size > 0 ? byCorner.get(`${row}:${column}`) : undefined;
}

/**
 * The source's widths, grown where a number would print as ### or its neighbour would cut a text
 * short. Columns with no width of their own fit their content.
 */
export function fitWidths({ rows, columns, merges }: Grid): number[] {
  const widths = columns.map(({ width }) => width ?? DEFAULT_WIDTH);
  const mergeAt = mergeFinder(merges);
  for (const { index, cells } of rows) {
    cells.forEach((cell, position) => {
      const { column, value, style } = cell;
      if (!isFilled(cell) || style.alignment?.shrinkToFit || style.alignment?.textRotation) return;
      const merge = mergeAt(index, column);
      if (merge && merge.right > merge.left) return;
      const next = cells[position + 1];
      const isCutShort = next?.column === column + 1 && isFilled(next);
      const isLast = column === columns.length - 1;
      const wraps = style.alignment?.wrapText && columns[column]?.width !== undefined;
      if (typeof value === 'string' && (wraps || !(isCutShort || isLast))) return;
      widths[column] = Math.max(widths[column] ?? 0, Math.min(widthNeeded(cell), WIDEST_FOR_TEXT));
    });
  }
  return widths;
}
