import { CHINESE_BUILT_IN_FORMATS as BUILT_IN } from '../format/built-in-formats';
import { serialFromIso } from '../format/serial-dates';
import { NO_STYLE } from '../model';
import type { CellValue, Style } from '../model';
import { childOf, childrenOf, isOn, numberIn, scanMarkup, textOf } from './markup';
import type { Element } from './markup';
import { Budget, SheetBuilder } from './sheet-builder';
import type { ReadSheets } from './sheet-builder';

const POINTS_PER_CHARACTER = 6;

const NAMED_FORMATS = new Map(
  Object.entries({
    'General Number': 'General',
    'General Date': BUILT_IN[22],
    'Long Date': BUILT_IN[31],
    'Medium Date': BUILT_IN[15],
    'Short Date': BUILT_IN[14],
    'Long Time': BUILT_IN[19],
    'Medium Time': BUILT_IN[18],
    'Short Time': BUILT_IN[20],
    Currency: BUILT_IN[8],
    'Euro Currency': '"€"#,##0.00',
    'Yes/No': '"Yes";"Yes";"No"',
    'True/False': '"True";"True";"False"',
    'On/Off': '"On";"On";"Off"',
    Fixed: BUILT_IN[2],
    Standard: BUILT_IN[4],
    Percent: BUILT_IN[10],
    Scientific: BUILT_IN[11],
  }),
);
const UNFORMATTED_DATE: Style = { format: BUILT_IN[14] };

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
    sheet.describeColumns(first, last, { width, hidden: isOn(Hidden) });
    columnStyles.push({ first, last, id });
  }

  let nextRow = 0;
  for (const element of childrenOf(table, 'Row')) {
    const { Height, Hidden, Span, StyleID: rowStyle } = element.attributes;
    const top = positionOf(element, nextRow);
    nextRow = top + 1 + (numberIn(Span) ?? 0);
    sheet.describeRow(top, { height: numberIn(Height), hidden: isOn(Hidden) });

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
      const plain = data?.attributes.Type === 'DateTime' ? UNFORMATTED_DATE : NO_STYLE;
      const style = styles.get(id ?? '') ?? plain;
      if (Formula && !data) sheet.putFormulaWithoutValue(top, left, style);
      else sheet.put(top, left, valueOf(data), style);
    }
  }
}

/** "XML Spreadsheet 2003", which many older systems save as .xls. */
export function readXml2003(xml: string): ReadSheets {
  const styles = new Map<string, Style>();
  const budget = new Budget();
  const found: Required<ReadSheets> = { sheets: [], hiddenSheetNames: [], hasStyles: false };
  scanMarkup(xml, {
    Style(element) {
      const { ID = '', Parent = '' } = element.attributes;
      const format =
        childOf(element, 'NumberFormat')?.attributes.Format ?? styles.get(Parent)?.format;
      if (format) styles.set(ID, { format: NAMED_FORMATS.get(format) ?? format });
    },
    Worksheet(element) {
      const name = element.attributes.Name ?? '';
      const visibility = textOf(childOf(childOf(element, 'WorksheetOptions'), 'Visible'));
      if (visibility === 'SheetHidden') found.hiddenSheetNames.push(name);
      if (visibility.endsWith('Hidden')) return;
      const sheet = new SheetBuilder(name, budget);
      readTable(childOf(element, 'Table'), sheet, styles);
      found.sheets.push(sheet.finish());
    },
  });
  return found;
}
