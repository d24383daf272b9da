import { memoize } from '../memoize';
import { NO_STYLE } from '../model';
import type { Style } from '../model';
import type { SheetBuilder } from './sheet-builder';

/** The name that Excel would give the one sheet of a text file. */
export const TEXT_SHEET_NAME = 'Sheet1';

const NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?$/;

/**
 * A value from a format that has only text is a number only when it would display just as typed,
 * so 00123, an 18-digit code, 1,234 and 1-2 stay what they are.
 */
export const isTypedNumber = (text: string): boolean =>
  NUMBER.test(text) && text.replace(/\D/g, '').length <= 15 && !Object.is(Number(text), -0);

export function typedTextPutter(sheet: SheetBuilder) {
  const withDecimals = memoize((style: Style) =>
    memoize((count: number): Style =>
      count ? { ...style, format: `0.${'0'.repeat(count)}` } : style,
    ),
  );
  return (row: number, column: number, text: string, style = NO_STYLE): void => {
    if (!isTypedNumber(text)) return sheet.put(row, column, text, style);
    const decimals = text.split('.')[1]?.length ?? 0;
    sheet.put(row, column, Number(text), withDecimals(style)(decimals));
  };
}
