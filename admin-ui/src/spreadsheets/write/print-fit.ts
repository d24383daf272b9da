import { needsAllDigits } from '../format/display';
import { canSpill, DEFAULT_HEIGHT, fontSize, mergeFinder, widthNeeded } from '../measure';
import { memoize } from '../memoize';
import { isFilled, NO_STYLE, PLAIN_BORDERS } from '../model';
import type { Cell, CellRange, Grid, Row, Style } from '../model';

const LINE_SPACING = 1.3;
/** In characters: a line breaks before a character or word that does not fit. */
const LOST_AT_LINE_END = 2;
const TALLEST = 409;

/** Gives every cell of a sheet whose borders are not read a thin border. Blank rows stay bare. */
export function withPlainBorders<T extends Grid & { firstColumn: number }>(sheet: T): T {
  const bordered = (horizontal?: string) =>
    memoize((style: Style): Style => ({
      ...style,
      borders: { ...style.borders, ...PLAIN_BORDERS },
      alignment: {
        ...style.alignment,
        horizontal: style.alignment?.horizontal ?? horizontal,
        vertical: style.alignment?.vertical ?? 'center',
      },
    }));
  const [plain, centred] = [bordered(), bordered('center')];
  const mergeAt = mergeFinder(sheet.merges);
  let mergedUntil = -1;

  const rows = sheet.rows.map((row) => {
    const given = new Map(row.cells.map((cell) => [cell.column, cell]));
    if (row.index > mergedUntil && !row.cells.some(isFilled)) return row;
    const cells: Cell[] = [];
    for (let column = sheet.firstColumn; column < sheet.columns.length; column++) {
      const cell = given.get(column) ?? { column, text: '', style: NO_STYLE };
      const merge = mergeAt(row.index, column);
      mergedUntil = Math.max(mergedUntil, merge?.bottom ?? -1);
      // A number is centred, so that it and the text after it do not read as one. Centred text
      // that is too long would lose its start.
      const isCentred = typeof cell.value === 'number' || (merge && !/\n|\s\s/.test(cell.text));
      cells.push({ ...cell, style: (isCentred ? centred : plain)(cell.style) });
    }
    return { ...row, cells };
  });
  return { ...sheet, rows };
}

/** The width that a cell's text may take: its merge, or its own column and the empty ones after. */
function roomFor(cell: Cell, row: Row, merge: CellRange | undefined, widths: number[]): number {
  const nextFilled = () => row.cells.find((next) => next.column > cell.column && isFilled(next));
  const end = merge ? merge.right + 1 : canSpill(cell) ? nextFilled()?.column : cell.column + 1;
  return widths.slice(cell.column, end).reduce((sum, width) => sum + width, 0);
}

/** Not every program sizes a row for a large font by itself. */
function heightForFont({ cells }: Row): number | undefined {
  const largest = cells.reduce((size, cell) => Math.max(size, cell.text ? fontSize(cell) : 0), 0);
  const height = Math.ceil(largest * LINE_SPACING);
  return height > DEFAULT_HEIGHT ? height : undefined;
}

/**
 * Makes sure that every value shows on paper: text with too little room wraps, a row too low for
 * its text grows, and a long code keeps its digits. All else stays as in the source.
 */
export function fitForPrint({ rows, merges }: Grid, widths: number[]): Row[] {
  const mergeAt = mergeFinder(merges);
  const wrapped = memoize((style: Style): Style => ({
    ...style,
    alignment: { ...style.alignment, wrapText: true },
  }));
  const allDigits = memoize((style: Style): Style => ({ ...style, format: '0' }));

  return rows.map((row, position) => {
    let height = row.height ?? heightForFont(row);
    const fitCell = (cell: Cell): Cell => {
      const { value, style, text } = cell;
      if (needsAllDigits(value, style.format) && Number.isInteger(value)) {
        return { ...cell, style: allDigits(style) };
      }
      const { shrinkToFit, textRotation } = style.alignment ?? {};
      if (typeof value !== 'string' || shrinkToFit || textRotation) return cell;
      if (!text.includes('\n') && widthNeeded(cell) <= (widths[cell.column] ?? 0)) return cell;

      const merge = mergeAt(row.index, cell.column);
      const linesIn = (shown: Cell) => {
        const room = roomFor(shown, row, merge, widths);
        const linesOf = (line: string) => {
          const needed = widthNeeded(cell, line.trimEnd());
          return needed <= room ? 1 : Math.ceil(needed / Math.max(1, room - LOST_AT_LINE_END));
        };
        return text.split('\n').reduce((sum, line) => sum + linesOf(line), 0);
      };
      if (roomFor(cell, row, merge, widths) === 0 || linesIn(cell) <= 1) return cell;

      const fitted = { ...cell, style: wrapped(style) };
      const below = rows.slice(position + 1, position + 1 + (merge ? merge.bottom - merge.top : 0));
      const needed = below.reduce(
        (left, other) => left - (other.hidden ? 0 : (other.height ?? DEFAULT_HEIGHT)),
        linesIn(fitted) * fontSize(cell) * LINE_SPACING + 2,
      );
      if (needed > (height ?? DEFAULT_HEIGHT)) height = Math.min(TALLEST, Math.ceil(needed));
      return fitted;
    };
    const cells = row.cells.map(fitCell);
    return { ...row, height, cells };
  });
}
