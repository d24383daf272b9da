import { CHINESE_BUILT_IN_FORMATS as BUILT_IN } from '../format/built-in-formats';
import { serialFromIso } from '../format/serial-dates';
import { memoize } from '../memoize';
import { NO_STYLE } from '../model';
import type { CellValue, Style } from '../model';
import { childOf, childrenOf, isOn, numberIn, scanMarkup, textOf } from './markup';
import type { Element } from './markup';
import { noteText } from './notes';
import { readOfficeConditions } from './office-xml';
import { r1c1Ranges } from './ranges';
import { Budget, hasBorders, SheetBuilder } from './sheet-builder';
import type { ReadSheets } from './sheet-builder';
import { readRuns, readStyle } from './xml2003-styles';

const POINTS_PER_CHARACTER = 6;

const asDate = (style: Style): Style => ({ ...style, format: style.format ?? BUILT_IN[14] });

function valueOf(data: Element | undefined): CellValue | undefined {
  const text = textOf(data);
  if (text === '') return undefined;
  switch (data?.attributes.Type) {
    case 'Number':
      return numberIn(text) ?? text;
    case 'Boolean':
      return isOn(text);
    case 'DateTime': {
      const serial = serialFromIso(text);
      // Before March 1900, where bare times live, Excel's days are one behind the calendar's.
      return Number.isNaN(serial) ? text : serial - (serial < 61 ? 1 : 0);
    }
    default:
      return text;
  }
}

/** `Index` skips ahead, and `Span` repeats a row or column. */
const positionOf = ({ attributes }: Element, next: number) =>
  (numberIn(attributes.Index) ?? next + 1) - 1;

function readTable(table: Element | undefined, sheet: SheetBuilder, styles: Map<string, Style>) {
  const columnStyles: { last: number; first: number; id?: string }[] = [];
  for (const element of childrenOf(table, 'Column')) {
    const { Width, Hidden, Span, StyleID: id } = element.attributes;
    const first = positionOf(element, (columnStyles.at(-1)?.last ?? -1) + 1);
    const last = first + (numberIn(Span) ?? 0);
    const width = (numberIn(Width) ?? 0) / POINTS_PER_CHARACTER || undefined;
    sheet.describeColumns(first, last, { width, hidden: isOn(Hidden) || Width === '0' });
    columnStyles.push({ first, last, id });
  }

  const dateStyle = memoize(asDate);
  let nextRow = 0;
  for (const element of childrenOf(table, 'Row')) {
    const { Height, Hidden, Span, StyleID: rowStyle } = element.attributes;
    const top = positionOf(element, nextRow);
    nextRow = top + 1 + (numberIn(Span) ?? 0);
    sheet.describeRow(top, {
      height: numberIn(Height) || undefined,
      hidden: isOn(Hidden) || Height === '0',
    });

    let right = -1;
    for (const cell of childrenOf(element, 'Cell')) {
      const { MergeAcross, MergeDown, StyleID, Formula } = cell.attributes;
      const left = positionOf(cell, right + 1);
      right = left + (numberIn(MergeAcross) ?? 0);
      const bottom = top + (numberIn(MergeDown) ?? 0);
      if (right > left || bottom > top) sheet.merges.push({ top, left, bottom, right });

      const data = childOf(cell, 'Data');
      const id =
        StyleID ?? rowStyle ?? columnStyles.find((c) => c.first <= left && left <= c.last)?.id;
      const look = styles.get(id ?? 'Default') ?? NO_STYLE;
      const style = data?.attributes.Type === 'DateTime' ? dateStyle(look) : look;
      const runs = childrenOf(data).length > 0 ? readRuns(data, style.font) : undefined;
      if (Formula && !data) sheet.putFormulaWithoutValue(top, left, style);
      else sheet.put(top, left, runs ? textOf(data) : valueOf(data), style, runs);

      const comment = childOf(childOf(cell, 'Comment'), 'Data');
      if (comment)
        sheet.addNote({
          kind: 'comment',
          row: top,
          column: left,
          text: noteText(readRuns(comment)),
        });
    }
  }
}

function readRanges(worksheet: Element, sheet: SheetBuilder) {
  for (const { attributes } of childrenOf(childOf(worksheet, 'Names'))) {
    sheet.addName(attributes.Name ?? '', attributes.RefersTo ?? '', r1c1Ranges);
  }
  const filter = childOf(worksheet, 'AutoFilter');
  if (childOf(filter, 'AutoFilterColumn')) {
    sheet.filters.push(...r1c1Ranges(filter?.attributes.Range ?? ''));
  }
  for (const group of childrenOf(worksheet, 'ConditionalFormatting')) {
    sheet.conditionalFormats.push(...readOfficeConditions(group, 'R1C1'));
  }
}

/** "XML Spreadsheet 2003", which many older systems save as .xls. */
export function readXml2003(xml: string): ReadSheets {
  const styles = new Map<string, Style>();
  const budget = new Budget();
  const found: Required<ReadSheets> = { sheets: [], hiddenSheetNames: [], hasStyles: false };
  scanMarkup(xml, {
    Style(element) {
      const { ID = '', Parent = 'Default' } = element.attributes;
      styles.set(ID, readStyle(element, styles.get(Parent)));
    },
    Worksheet(element) {
      const name = element.attributes.Name ?? '';
      const options = childOf(element, 'WorksheetOptions');
      const visibility = textOf(childOf(options, 'Visible'));
      if (visibility === 'SheetHidden') found.hiddenSheetNames.push(name);
      if (visibility.endsWith('Hidden')) return;
      const sheet = new SheetBuilder(name, budget);
      readTable(childOf(element, 'Table'), sheet, styles);
      readRanges(element, sheet);
      for (const { attributes } of childrenOf(childOf(options, 'PageSetup'))) {
        sheet.addPageHeader(attributes.Data ?? '');
      }
      found.sheets.push(sheet.finish());
    },
  });
  return { ...found, hasStyles: hasBorders(found.sheets) };
}
