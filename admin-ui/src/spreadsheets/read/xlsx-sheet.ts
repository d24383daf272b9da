import { cellRange, parseAddress, parseRange } from '../addresses';
import { from1904 } from '../format/display';
import { serialFromIso } from '../format/serial-dates';
import { NO_STYLE } from '../model';
import type { Style } from '../model';
import { SHEET_LIMITS } from '../refusals';
import { childOf, childrenOf, isOn, numberIn, scanMarkup, textOf } from './markup';
import type { Element } from './markup';
import type { SheetBuilder } from './sheet-builder';
import type { ColorReader } from './xlsx-colors';
import { readConditionalFormats } from './xlsx-conditions';
import { activeFilter } from './xlsx-overlays';
import { readString, unescapeText } from './xlsx-strings';
import type { RichText } from './xlsx-strings';

/** What all the sheets of one file share. */
export interface XlsxContext {
  styles: Style[];
  /** The `dxf` elements, which conditional formats refer to by position. */
  ruleStyles: Element[];
  strings: RichText[];
  readColor: ColorReader;
  uses1904: boolean;
}

function putCell(sheet: SheetBuilder, row: number, column: number, c: Element, file: XlsxContext) {
  const { t: type = 'n', s: styleIndex = 0, vm: richValue } = c.attributes;
  const style = file.styles[Number(styleIndex)] ?? NO_STYLE;
  const stored = childOf(c, 'v');
  const raw = textOf(stored);
  const formula = childOf(c, 'f');
  const inline = childOf(c, 'is');
  const putString = ({ text, runs }: RichText) => sheet.put(row, column, text, style, runs);

  // A picture placed in a cell: WPS stores a DISPIMG formula, Excel an error with a rich value.
  if (textOf(formula).includes('DISPIMG(') || (richValue && type === 'e')) {
    sheet.report('picture', cellRange(row, column));
    return putString({ text: '[图片]' });
  }
  if (inline) return putString(readString(inline, file.readColor));
  if (type === 'str' && stored) return putString({ text: unescapeText(raw) });
  if (raw.trim() === '') {
    if (formula) return sheet.putFormulaWithoutValue(row, column, style);
    return sheet.put(row, column, undefined, style);
  }
  switch (type) {
    case 's': {
      const shared = file.strings[Number(raw)];
      if (!shared) throw new Error(`No shared string ${raw}`);
      return putString(shared);
    }
    case 'b':
      return sheet.put(row, column, isOn(raw), style);
    case 'd':
      return sheet.put(row, column, serialFromIso(raw), style);
    case 'n': {
      const number = numberIn(raw);
      if (number === undefined) return putString({ text: raw });
      return sheet.put(row, column, file.uses1904 ? from1904(number, style.format) : number, style);
    }
    default:
      return putString({ text: raw });
  }
}

/** A file keeps the headers of first and even pages after they were switched off. */
function readPageHeaders(element: Element, sheet: SheetBuilder) {
  const { differentFirst, differentOddEven } = element.attributes;
  for (const part of childrenOf(element)) {
    if (part.name.startsWith('first') && !isOn(differentFirst)) continue;
    if (part.name.startsWith('even') && !isOn(differentOddEven)) continue;
    sheet.addPageHeader(unescapeText(textOf(part)));
  }
}

export function readXlsxSheet(xml: string, sheet: SheetBuilder, file: XlsxContext): void {
  let row = -1;
  let defaultWidth: number | undefined;
  const rules: ReturnType<typeof readConditionalFormats> = [];
  scanMarkup(xml, {
    sheetFormatPr({ attributes }) {
      defaultWidth = numberIn(attributes.defaultColWidth) || undefined;
      sheet.describeColumns(0, SHEET_LIMITS.columns, { width: defaultWidth });
    },
    col({ attributes: { min, max, width, hidden } }) {
      sheet.describeColumns(Number(min) - 1, Number(max) - 1, {
        width: numberIn(width) || defaultWidth,
        hidden: isOn(hidden) || numberIn(width) === 0,
      });
    },
    row(element) {
      const { r, ht, hidden, customHeight } = element.attributes;
      row = (numberIn(r) ?? row + 2) - 1;
      sheet.describeRow(row, {
        height: numberIn(ht) || undefined,
        hidden: isOn(hidden) || (numberIn(ht) === 0 && isOn(customHeight)),
      });
      let column = -1;
      for (const cell of childrenOf(element, 'c')) {
        const address = cell.attributes.r ? parseAddress(cell.attributes.r) : undefined;
        column = address?.column ?? column + 1;
        row = address?.row ?? row;
        putCell(sheet, row, column, cell, file);
      }
    },
    mergeCell: ({ attributes }) => sheet.merges.push(parseRange(attributes.ref ?? '')),
    headerFooter: (element) => readPageHeaders(element, sheet),
    autoFilter: (filter) => sheet.filters.push(...activeFilter(filter)),
    conditionalFormatting: (group) =>
      rules.push(...readConditionalFormats(group, file.ruleStyles, file.readColor)),
  });
  for (const rule of rules.sort((a, b) => a.priority - b.priority)) {
    sheet.conditionalFormats.push(rule);
  }
}
