import Papa from 'papaparse';
import { SheetError } from '../refusals';
import { Budget, SheetBuilder } from './sheet-builder';
import type { ReadSheets } from './sheet-builder';
import { TEXT_SHEET_NAME, typedTextPutter } from './typed-text';

/** On a tie the earlier wins: commas turn up inside values far more often than tabs do. */
const DELIMITERS = ['\t', ';', ',', '|'];

/** The delimiter that splits the most lines into equally many fields, whatever title is above. */
function findDelimiter(text: string): string {
  const lines = text
    .slice(0, 64 * 1024)
    .replace(/"[^"]*"/g, '')
    .split('\n');
  const scores = DELIMITERS.map((delimiter) => {
    const linesByCount = new Map<number, number>();
    for (const line of lines) {
      // Some systems put a tab beside each comma so that Excel keeps long codes as text.
      const count = line
        .replace(/\t?,\t?/g, ',')
        .replace(/\t$/, '')
        .split(delimiter).length;
      if (count > 1) linesByCount.set(count, (linesByCount.get(count) ?? 0) + 1);
    }
    return Math.max(0, ...linesByCount.values());
  });
  const best = Math.max(...scores);
  return best > 0 ? (DELIMITERS[scores.indexOf(best)] ?? ',') : '\t';
}

/** In a typed `1, "甲,乙"`, the space would make the quotes text and shift every later value. */
function dropSpacesBeforeQuotes(text: string, delimiter: string): string {
  const mark = `\\u${delimiter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return text.replace(new RegExp(`(^|${mark}) *((?:"[^"]*")+)`, 'gm'), '$1$2');
}

const QUOTED_FIELD = /(?:"[^"]*")+(?=[\t\n]|$)/y;
/** Such quotes enclose other cells, as when two rows each have a ditto mark. */
const SPANS_CELLS = /^"[\t\n]([^]*[\t\n])?"$|\t[^\t\n]*\n|\n[^\t\n]*\t/;

/**
 * Excel quotes a copied cell only if it holds a line break, so between tabs any other quote is part
 * of the text. This quotes those cells properly.
 */
function escapeTypedQuotes(text: string): string {
  let quotedUntil = 0;
  const escape = (found: string, before: string, field: string, at: number) => {
    const start = at + before.length;
    if (start < quotedUntil) return found;
    QUOTED_FIELD.lastIndex = start;
    const [quoted] = QUOTED_FIELD.exec(text) ?? [];
    if (!quoted || SPANS_CELLS.test(quoted)) return `${before}"${field.replaceAll('"', '""')}"`;
    quotedUntil = start + quoted.length;
    return found;
  };
  return text.replace(/(^|\t)("[^\t\n]*)/gm, escape);
}

/** Two quotes that each fill a cell read as one value, made of the rows between them. */
function swallowsRows(field: string, delimiter: string): boolean {
  const isEdge = (character = '') => character === delimiter || character === '\n';
  return (
    isEdge(field[0]) && isEdge(field.at(-1)) && field.includes('\n') && field.includes(delimiter)
  );
}

export function readDelimited(source: string): ReadSheets {
  // A DOS end-of-file mark would otherwise become a row.
  const text = source.replace(/\r\n?/g, '\n').replace('\x1a', '');
  const [hint = '', declared] = /^"?sep=(.)"?\n/i.exec(text) ?? [];
  const body = text.slice(hint.length);
  const sheet = new SheetBuilder(TEXT_SHEET_NAME, new Budget());
  const putTyped = typedTextPutter(sheet);
  let row = 0;
  const delimiter = declared ?? findDelimiter(body);
  const tidied = dropSpacesBeforeQuotes(body, delimiter);
  Papa.parse<string[]>(delimiter === '\t' ? escapeTypedQuotes(tidied) : tidied, {
    delimiter,
    newline: '\n',
    step({ data, errors }) {
      // An open quote swallows the rows below it.
      if (errors.length > 0) throw new SheetError(`第 ${row + 1} 行的双引号不成对，无法分列`);
      if (data.some((field) => swallowsRows(field, delimiter))) {
        throw new SheetError(
          `第 ${row + 1} 行有单独的双引号，无法分列。表示“同上”的请直接填写内容`,
        );
      }
      data.forEach((field, column) => {
        const forcedText = /^="([^"]*)"$/.exec(field)?.[1];
        if (forcedText !== undefined) sheet.put(row, column, forcedText);
        else if (field !== '') putTyped(row, column, field);
      });
      row++;
    },
  });
  return { sheets: [sheet.finish()] };
}
