import { memoize } from '../memoize';
import type { Style } from '../model';
import type { SheetBuilder } from './sheet-builder';

/** The name that Excel would give the one sheet of a text file. */
export const TEXT_SHEET_NAME = 'Sheet1';

const withDecimals = memoize((count: number): Style => ({
  format: count ? `0.${'0'.repeat(count)}` : undefined,
}));

/**
 * Puts a value from a format that has only text. It becomes a number only when it would display
 * just as typed, so 00123, an 18-digit code, 1,234 and 1-2 stay what they are.
 */
export function putTypedText(sheet: SheetBuilder, row: number, column: number, text: string) {
  const number = /^-?(?:0|[1-9]\d*)(?:\.(\d+))?$/.exec(text);
  if (!number || text.replace(/\D/g, '').length > 15 || Object.is(Number(text), -0)) {
    sheet.put(row, column, text);
  } else {
    sheet.put(row, column, Number(text), withDecimals(number[1]?.length ?? 0));
  }
}
