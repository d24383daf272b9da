/** The form in which text is compared: one letter case, and no full-width variants. */
export const foldText = (text: string): string => text.normalize('NFKC').toLowerCase();

/** Characters as people and MySQL count them, so 𠮷 is one. */
export const characterCount = (text: string): number => [...text].length;

/** Reads a typed whole number, full-width digits included. Anything else gives NaN. */
export function parseWholeNumber(typed: string): number {
  const digits = typed.trim().replace(/[０-９]/g, (digit) => digit.normalize('NFKC'));
  return /^\d+$/.test(digits) ? Number(digits) : NaN;
}

/** The keys of a table, typed as such. */
export const keysOf = <T extends object>(table: T) => Object.keys(table) as (keyof T & string)[];
