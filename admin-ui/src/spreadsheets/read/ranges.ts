/** Ranges as formulas spell them, in both of Excel's notations. What is not a range is left out. */
import { parseAddress } from '../addresses';
import type { CellRange } from '../model';
import type { ReferenceParser } from './conditions';

const LAST_ROW = 1_048_575;
const LAST_COLUMN = 16_383;

/** A whole row has no column, and a whole column no row. */
type CornerParser = (text: string) => { row?: number; column?: number } | undefined;

const fromOne = (digits: string | undefined) => (digits ? Number(digits) - 1 : undefined);

const a1Corner: CornerParser = (text) => {
  const [found, letters, digits] = /^\$?([A-Z]{1,3})?\$?(\d+)?$/i.exec(text) ?? [];
  if (!found) return undefined;
  return { row: fromOne(digits), column: letters ? parseAddress(`${letters}1`).column : undefined };
};

const r1c1Corner: CornerParser = (text) => {
  const [found, row, column] = /^(?:R(\d+))?(?:C(\d+))?$/.exec(text) ?? [];
  return found ? { row: fromOne(row), column: fromOne(column) } : undefined;
};

const rangesIn = (parseCorner: CornerParser) => (formula: string) => {
  const bare = formula.replace(/('[^']*')+!|[^,!( ]*!|^=/g, '');
  if (bare.includes('(')) return [];
  return bare.split(/[, ]/).flatMap((text): CellRange[] => {
    const [from = '', to = from] = text.split(':');
    const [start, end] = [parseCorner(from), parseCorner(to)];
    if (!start || !end) return [];
    const { row: top = 0, column: left = 0 } = start;
    const { row: bottom = LAST_ROW, column: right = LAST_COLUMN } = end;
    return [{ top, left, bottom, right }];
  });
};

export const a1Ranges = rangesIn(a1Corner);
export const r1c1Ranges = rangesIn(r1c1Corner);

/**
 * A rule's formula is written for the first cell of its ranges. Programs differ on which that is
 * when a later range starts further up or left, so no reference is understood then.
 */
export const a1Reference =
  ([origin, ...others]: CellRange[]): ReferenceParser =>
  (text) => {
    const { row, column } = a1Corner(text) ?? {};
    if (!origin || row === undefined || column === undefined) return undefined;
    if (others.some(({ top, left }) => top < origin.top || left < origin.left)) return undefined;
    const [isRowFixed, isColumnFixed] = [/\$\d/.test(text), text.startsWith('$')];
    return {
      row: isRowFixed ? row : row - origin.top,
      column: isColumnFixed ? column : column - origin.left,
      isRowFixed,
      isColumnFixed,
    };
  };

export const r1c1Reference: ReferenceParser = (text) => {
  const [found, row, down = 0, column, across = 0] =
    /^R(?:(\d+)|\[(-?\d+)\])?C(?:(\d+)|\[(-?\d+)\])?$/.exec(text) ?? [];
  if (!found) return undefined;
  return {
    row: fromOne(row) ?? Number(down),
    column: fromOne(column) ?? Number(across),
    isRowFixed: Boolean(row),
    isColumnFixed: Boolean(column),
  };
};
