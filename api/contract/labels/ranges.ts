import { sumBy, trimText } from '../common';

/** Identity labels (消防产品身份信息标志) from `first` to `last`, both included. */
export interface LabelRange {
  first: string;
  last: string;
  model: string;
}

export type LabelCodes = Pick<LabelRange, 'first' | 'last'>;

export const storedCode = (typed: string): string =>
  trimText(typed).normalize('NFKC').toUpperCase();

export const isLabelCode = (code: string): boolean => /^[0-9A-Z]{4,30}$/.test(code);

/** Codes are compared as text, and only with codes of their own length. */
export const rangesOverlap = (a: LabelRange, b: LabelRange): boolean =>
  a.first.length === b.first.length && a.first <= b.last && b.first <= a.last;

export const describeCodes = ({ first, last }: LabelCodes): string =>
  first === last ? first : `${first} ~ ${last}`;

/**
 * Writes one range to a line, as the form reads them. A range with a model always gets both codes,
 * so that the model is never read as its last code.
 */
export const rangesAsText = (ranges: readonly LabelRange[]): string =>
  ranges
    .map((range) =>
      range.model ? `${range.first} ~ ${range.last} ${range.model}` : describeCodes(range),
    )
    .join('\n');

/**
 * How many labels a range holds. The codes are read as numbers from where they first differ, in the
 * smallest base that fits: `AB0109 ~ AB0112` holds 4, and `AB0109 ~ AB011F` holds 23.
 */
export function rangeSize({ first, last }: LabelCodes): number {
  let start = 0;
  while (start < first.length && first[start] === last[start]) start++;
  const differing = first.slice(start) + last.slice(start);
  const base = /^\d*$/.test(differing) ? 10 : /^[\dA-F]*$/.test(differing) ? 16 : 36;
  // Subtract digit by digit, since a long code is too large for a JavaScript number.
  let distance = 0;
  for (let at = start; at < first.length; at++)
    distance = distance * base + parseInt(last.charAt(at), 36) - parseInt(first.charAt(at), 36);
  return distance + 1;
}

export const countLabels = (ranges: readonly LabelCodes[]): number => sumBy(ranges, rangeSize);

const MOST_LABELS_COUNTED = 100_000_000;

/** Reads `共 1,200 张`. */
export function describeLabelCount(ranges: readonly LabelCodes[]): string {
  const count = countLabels(ranges);
  return count > MOST_LABELS_COUNTED ? '超过 1 亿张' : `共 ${count.toLocaleString('en')} 张`;
}

/** Spare and spoilt labels can make a range longer than its batch, but never by this factor. */
const MOST_LABELS_PER_DOOR = 10;

/**
 * Whether a range is far too long for its batch, as a mistyped code makes it. It would take labels
 * that other orders need. A range that the batch already `holds` may stay.
 */
export const isOversized = (range: LabelCodes, quantity: number, holds: readonly LabelCodes[]) =>
  rangeSize(range) > MOST_LABELS_PER_DOOR * quantity &&
  !holds.some(({ first, last }) => first === range.first && last === range.last);
