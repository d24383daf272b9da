import { foldText } from './text';

// What a search means, for every list. The server's index and its SQL follow these rules.

/**
 * The form in which a search compares text: folded, with no spaces or invisible characters. The
 * search index and the keys of customers' names store this form, so altering it needs a migration.
 */
export const squeezeText = (text: string): string =>
  foldText(text).replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '');

export const searchWords = (text: string): string[] =>
  [...new Set(text.split(/[^\S\ufeff]+/).map(squeezeText))].filter(Boolean);

/**
 * The text in which a row is searched. Each field has its own line, so no word matches across two.
 */
export const searchLines = (fields: string[]): string =>
  [...new Set(fields.map(squeezeText))].filter(Boolean).join('\n');

const DAY_OR_MONTH = /^(20\d\d)[-/.年](\d\d?)(?:月|[-/.月](\d\d?)[日号]?)?$/;

/** A word is found as it was typed. A day or a month is also found as the screens write it. */
export function spellingsOf(word: string): string[] {
  const [, ...parts] = DAY_OR_MONTH.exec(word) ?? [];
  const date = parts.flatMap((part) => (part ? part.padStart(2, '0') : [])).join('/');
  return date && date !== word ? [word, date] : [word];
}

/** Whether every word of a search occurs in one of the fields. */
export function hasWords(fields: string[], search: string): boolean {
  const text = searchLines(fields);
  return searchWords(search).every((word) =>
    spellingsOf(word).some((spelling) => text.includes(spelling)),
  );
}
