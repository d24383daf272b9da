import { tzOffset } from '@date-fns/tz';
import { displayText } from '../format/display';
import { serialFromClock, serialFromIso } from '../format/serial-dates';
import { textWidth } from '../text-width';
import { memoize } from '../memoize';
import { PLAIN_BORDERS } from '../model';
import type { Cell, Style } from '../model';
import { fitForPrint } from './print-fit';
import type { OutputSheet } from './sheet-xml';

export interface TableColumn {
  header: string;
  /** `date` and `datetime` take a calendar day (`2026-03-01`) or an ISO instant. */
  type: 'text' | 'number' | 'money' | 'date' | 'datetime';
  /** In characters, a Chinese one counting as two. Fits the content when absent. */
  width?: number;
  /** An Excel number format in place of the type's own. */
  format?: string;
}

export type TableValue = string | number | null | undefined;

export interface Table {
  sheetName: string;
  title?: string;
  /** Lines of guidance above the header. */
  note?: string;
  columns: TableColumn[];
  rows: TableValue[][];
  /** Last rows in bold. Any text in them, such as 合计, stays text. */
  totals?: TableValue[][];
  /** The zone in which instants are shown. */
  timeZone: string;
}

const FORMATS = {
  text: '@',
  number: 'General',
  money: '#,##0.00',
  date: 'yyyy-mm-dd',
  datetime: 'yyyy-mm-dd hh:mm',
};
const WIDTH = { min: 10, max: 50, padding: 2, filterButton: 2 };
const HOUR_MS = 3_600_000;

const TITLE: Style = {
  font: { size: 14, bold: true },
  alignment: { horizontal: 'center', vertical: 'center' },
};
const NOTE: Style = { font: { size: 10 }, alignment: { vertical: 'center', wrapText: true } };
const HEADER: Style = {
  font: { bold: true },
  fill: { pattern: 'solid', color: 'E8EDF2' },
  borders: PLAIN_BORDERS,
  alignment: TITLE.alignment,
};

function dateReader(timeZone: string) {
  const offsetInHour = memoize((hour: number) => tzOffset(timeZone, new Date(hour * HOUR_MS)));
  return (iso: string, withTime: boolean) => {
    if (!iso.includes('T')) return serialFromIso(iso);
    const instant = Math.floor(Date.parse(iso) / 1000) * 1000;
    const serial = serialFromClock(instant + offsetInHour(Math.floor(instant / HOUR_MS)) * 60_000);
    return withTime ? serial : Math.floor(serial);
  };
}

function fitWidth(column: TableColumn, cells: (Cell | undefined)[]): number {
  let widest = textWidth(column.header) + WIDTH.filterButton;
  for (const cell of cells) widest = Math.max(widest, textWidth(cell?.text ?? ''));
  return Math.min(WIDTH.max, Math.max(WIDTH.min, widest + WIDTH.padding));
}

export function tableSheet(table: Table): OutputSheet {
  const { title, note, columns, totals = [] } = table;
  const readDate = dateReader(table.timeZone);

  const rowMaker = (look: Style) => {
    const styleOf = memoize(({ type, format = FORMATS[type] }: TableColumn): Style => {
      const horizontal = type.startsWith('date') ? 'center' : undefined;
      const alignment = { horizontal, vertical: 'center', wrapText: type === 'text' };
      return { ...look, format, borders: PLAIN_BORDERS, alignment };
    });
    return (values: TableValue[]) =>
      columns.map((definition, column): Cell => {
        const { type } = definition;
        const style = styleOf(definition);
        const given = values[column] ?? '';
        if (given === '') return { column, text: '', style };
        const isDate = type.startsWith('date') && /^\d{4}-\d\d-\d\d/.test(String(given));
        const typed = isDate ? readDate(String(given), type === 'datetime') : given;
        const value = type === 'text' || Number.isNaN(typed) ? String(given) : typed;
        const text = typeof value === 'string' ? value : displayText(value, style.format);
        return { column, value, text, style };
      });
  };

  const label = (text: string, column: number, style: Style): Cell[] => [
    { column, value: text, text, style },
  ];
  const body = table.rows.map(rowMaker({}));
  body.push(...totals.map(rowMaker({ font: HEADER.font, fill: HEADER.fill })));
  const head = [
    ...(title ? [{ height: 30, cells: label(title, 0, TITLE) }] : []),
    ...(note ? [{ cells: label(note, 0, NOTE) }] : []),
    { height: 22, cells: columns.flatMap(({ header }, index) => label(header, index, HEADER)) },
  ];
  const right = columns.length - 1;

  const sheet = {
    name: table.sheetName,
    rows: [...head, ...body.map((cells) => ({ cells }))].map((row, index) => ({ ...row, index })),
    columns: columns.map((column, index) => ({
      width:
        column.width ??
        fitWidth(
          column,
          body.map((cells) => cells[index]),
        ),
    })),
    columnStyles: columns.map(({ type, format = FORMATS[type] }) => ({ format })),
    merges:
      right > 0 ? head.slice(0, -1).map((_, top) => ({ top, left: 0, bottom: top, right })) : [],
    headerRows: head.length,
    printTitles: { top: 0, bottom: head.length - 1 },
    filter: { top: head.length - 1, left: 0, bottom: head.length - 1 + table.rows.length, right },
  };
  const widths = sheet.columns.map(({ width }) => width);
  return { ...sheet, rows: fitForPrint(sheet, widths) };
}
