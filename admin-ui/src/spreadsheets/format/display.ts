import { format as applyFormat, formatColor, getFormatInfo, isValidFormat } from 'numfmt';
import { memoize } from '../memoize';
import type { CellValue } from '../model';
import { withChineseNumerals } from './chinese-numerals';

const OPTIONS = { locale: 'zh-CN', nbsp: false, throws: false };
const DAYS_FROM_1900_TO_1904 = 1462;

const analyse = memoize((format: string) => {
  const pattern = format.replaceAll('上午/下午', 'AM/PM').replaceAll('G/通用格式', 'General');
  const usable = isValidFormat(pattern) ? pattern : 'General';
  return { pattern: usable, type: getFormatInfo(usable).type };
});

export const isDateFormat = (format = 'General'): boolean =>
  ['date', 'datetime'].includes(analyse(format).type);

/** Excel would show a 13-digit code in a General cell as 6.90123E+12. */
export const needsAllDigits = (value: CellValue | undefined, format = 'General'): boolean =>
  typeof value === 'number' &&
  Math.abs(value) >= 1e11 &&
  Math.abs(value) < 1e21 &&
  ['General', '@'].includes(analyse(format).pattern);

/** Times and durations count from no date, so only dates move. */
export const from1904 = (serial: number, format: string | undefined): number =>
  isDateFormat(format) ? serial + DAYS_FROM_1900_TO_1904 : serial;

export function displayText(value: CellValue, format = 'General'): string {
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  const { pattern, type } = analyse(format);
  if (typeof value === 'string') {
    return /[@;]/.test(pattern) ? applyFormat(pattern, value, OPTIONS) : value;
  }
  if (needsAllDigits(value, format) || (pattern === 'General' && Number.isInteger(value))) {
    return String(value);
  }
  const isDate = ['date', 'datetime', 'time'].includes(type);
  const text = applyFormat(pattern, value, OPTIONS);
  // Under `0.##` a whole number would end in a bare point.
  const tidy = pattern.includes('.#') ? text.replace(/(\d)\.(?!\d)/, '$1') : text;
  return withChineseNumerals(tidy, pattern, isDate);
}

/** The CSS colour that a format gives a number: under `0;[Red]0` it is all that marks a minus. */
export function displayColor(value: CellValue | undefined, format = 'General'): string | undefined {
  if (typeof value !== 'number' || !format.includes('[')) return undefined;
  const color = formatColor(analyse(format).pattern, value, { throws: false });
  return typeof color === 'string' ? color : undefined;
}
