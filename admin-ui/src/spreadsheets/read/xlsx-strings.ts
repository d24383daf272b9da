import type { TextRun } from '../model';
import { childOf, childrenOf, textOf } from './markup';
import type { Element } from './markup';
import type { ColorReader } from './xlsx-colors';
import { readFont } from './xlsx-styles';

export interface RichText {
  text: string;
  runs?: TextRun[];
}

export const unescapeText = (text: string): string =>
  text
    .replace(/_x([0-9a-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(/\r\n?/g, '\n');

/** A shared or inline string. Pinyin guides (`rPh`) are not part of the text. */
export function readString(item: Element | undefined, readColor: ColorReader): RichText {
  const plainText = (parent: Element | undefined) => unescapeText(textOf(childOf(parent, 't')));
  const lead = plainText(item);
  const runs: TextRun[] = childrenOf(item, 'r').map((run) => {
    const font = childOf(run, 'rPr');
    return { text: plainText(run), font: font && readFont(font, readColor) };
  });
  if (runs.length === 0) return { text: lead };
  if (lead) runs.unshift({ text: lead });
  return { text: runs.map((run) => run.text).join(''), runs };
}
