import { trimText } from './text';

/** Identity labels (消防产品身份信息标志) from `first` to `last`, both included. */
export interface LabelRange {
  first: string;
  last: string;
  model: string;
}

export const storedCode = (typed: string): string =>
  trimText(typed).normalize('NFKC').toUpperCase();

export const isLabelCode = (code: string): boolean => /^[0-9A-Z]{4,30}$/.test(code);

/** Codes are compared as text, and only with codes of their own length. */
export const rangesOverlap = (a: LabelRange, b: LabelRange): boolean =>
  a.first.length === b.first.length && a.first <= b.last && b.first <= a.last;

export const describeCodes = ({ first, last }: Pick<LabelRange, 'first' | 'last'>): string =>
  first === last ? first : `${first} ~ ${last}`;

/** One to a line, as the form reads them. A model always follows two codes, so it is never taken for one. */
export const rangesAsText = (ranges: readonly LabelRange[]): string =>
  ranges
    .map((range) =>
      range.model ? `${range.first} ~ ${range.last} ${range.model}` : describeCodes(range),
    )
    .join('\n');
