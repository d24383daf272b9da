/** The form in which text is compared: one letter case, and no full-width variants. */
export const foldText = (text: string): string => text.normalize('NFKC').toLowerCase();

/** Characters as people and MySQL count them, so 𠮷 is one. */
export const characterCount = (text: string): number => [...text].length;

/** The first characters of a text. `slice` would cut 𠮷 in half. */
export const cutText = (text: string, characters: number): string =>
  text.length <= characters ? text : [...text].slice(0, characters).join('');

/** Spaces, and the zero-width and direction marks that come with text copied from a chat. */
const BLANKS = String.raw`\s\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069`;
const FIRST_TO_LAST_VISIBLE = new RegExp(`[^${BLANKS}](.*[^${BLANKS}])?`, 's');

export const trimText = (text: string): string => FIRST_TO_LAST_VISIBLE.exec(text)?.[0] ?? '';

/** Reads a typed whole number, full-width digits included. Anything else gives NaN. */
export function parseWholeNumber(typed: string): number {
  const digits = trimText(typed).replace(/[０-９]/g, (digit) => digit.normalize('NFKC'));
  return /^\d+$/.test(digits) ? Number(digits) : NaN;
}

/** The keys of a table, typed as such. */
export const keysOf = <T extends object>(table: T) => Object.keys(table) as (keyof T & string)[];
