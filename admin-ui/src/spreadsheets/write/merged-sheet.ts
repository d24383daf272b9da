import { DEFAULT_HEIGHT } from '../measure';
import type { Column, Sheet, Style } from '../model';
import { pageFor } from './page';
import { heightOf, mergesWithin, paginate } from './paginate';
import type { Band } from './paginate';
import { blankUnprintedCells } from './print-area';
import { fitForPrint } from './print-fit';
import type { OutputSheet } from './sheet-xml';

/** One order, ready to be laid out. */
export interface Section {
  heading: string;
  /** Printed under the heading. */
  cautions: string[];
  /** Absent when the order is on another worksheet. */
  sheet?: Sheet;
  /** Printed under the sheet. */
  notes: string[];
}

const ACROSS = { horizontal: 'left', vertical: 'center', wrapText: true };
const HEADING: Style = {
  font: { size: 13, bold: true },
  fill: { pattern: 'solid', color: 'E8EDF2' },
  alignment: ACROSS,
};
const CAUTION: Style = { font: { bold: true, color: 'B00020' }, alignment: ACROSS };
const NOTE: Style = { alignment: ACROSS };
const [HEADING_HEIGHT, LINE_HEIGHT] = [28, 20];
/** A row is at most 409 points high, so a long note takes several. */
const ROW_OF_TEXT = /[^\n]{1,400}/gu;

const widthsOf = (columns: Column[]) =>
  columns.map(({ width = 0, hidden }) => (hidden ? 0 : width));

/** Rows of text across the whole table, numbered from `first`. */
function banner(texts: string[], style: Style, columns: Column[], first = 0): Band {
  const left = columns.findIndex((column) => !column.hidden);
  const right = columns.length - 1;
  const height = style === HEADING ? HEADING_HEIGHT : LINE_HEIGHT;
  const rows = texts
    .flatMap((text) => text.match(ROW_OF_TEXT) ?? [])
    .map((text, at) => ({
      index: first + at,
      height,
      cells: [{ column: left, value: text, text, style }],
    }));
  const merges =
    right > left ? rows.map(({ index }) => ({ top: index, left, bottom: index, right })) : [];
  return { rows: fitForPrint({ rows, columns, merges }, widthsOf(columns)), merges };
}

const headOf = ({ heading, cautions }: Section, columns: Column[], pageLabel = ''): Band[] => [
  banner([heading + pageLabel], HEADING, columns),
  banner(cautions.length > 0 ? [`注意：${cautions.join('；')}`] : [], CAUTION, columns),
];

function bodyOf({ sheet, notes }: Section, columns: Column[]): Band {
  if (!sheet) return { rows: [], merges: [] };
  const rows = fitForPrint(blankUnprintedCells(sheet, columns), widthsOf(columns));
  const below = banner(notes, NOTE, columns, (rows.at(-1)?.index ?? 0) + 1);
  return { rows: rows.concat(below.rows), merges: sheet.merges.concat(below.merges) };
}

function titlesOf({ sheet }: Section, body: Band): Band {
  const { top = 0, bottom = -1 } = sheet?.printTitles ?? {};
  const rows = body.rows.filter(({ index }) => index >= top && index <= bottom);
  return { rows, merges: mergesWithin(body.merges, top, bottom) };
}

/** Adds a band below the sheet's rows, and returns how far that moved it. */
function append({ rows, merges }: Band, band: Band): number {
  const shift = rows.length - (band.rows[0]?.index ?? 0);
  for (const row of band.rows) rows.push({ ...row, index: row.index + shift });
  for (const merge of band.merges) {
    merges.push({ ...merge, top: merge.top + shift, bottom: merge.bottom + shift });
  }
  return shift;
}

const pageLabel = (page: number, pages: number) => `\u3000（本单第 ${page} 页，共 ${pages} 页）`;

/** A worksheet has one page header and one set of print titles, so each page gets them as rows. */
function pagesOf(section: Section, columns: Column[]): Band[][] {
  const body = bodyOf(section, columns);
  const tallestHead = headOf(section, columns, pageLabel(999, 999));
  // A blank row follows each order.
  const room = tallestHead.reduce(
    (left, band) => left - heightOf(band),
    pageFor(columns).room - DEFAULT_HEIGHT,
  );
  const titles = titlesOf(section, body);
  const titlesEnd = heightOf(titles) < room / 2 ? titles.rows.at(-1)?.index : undefined;
  const pages = paginate(body, room, titlesEnd === undefined ? room : room - heightOf(titles));
  return pages.map((page, at) => [
    ...headOf(section, columns, pages.length > 1 ? pageLabel(at + 1, pages.length) : ''),
    ...((page.rows[0]?.index ?? 0) > (titlesEnd ?? Infinity) ? [titles] : []),
    page,
  ]);
}

/** Stacks the orders, each from a new page. Every cell keeps its column. */
export function stackedSheet(sections: Section[], columns: Column[]) {
  const stack: Band = { rows: [], merges: [] };
  const pageStarts: number[] = [];
  for (const section of sections) {
    if (stack.rows.length > 0) stack.rows.push({ index: stack.rows.length, cells: [] });
    for (const page of pagesOf(section, columns)) {
      if (stack.rows.length > 0) pageStarts.push(stack.rows.length);
      for (const band of page) append(stack, band);
    }
  }
  return { name: '合并技术下料单', ...stack, columns, pageStarts };
}

/** One order on a worksheet of its own, whose pages are left to the program that prints it. */
export function ownSheet(name: string, section: Section, columns: Column[]): OutputSheet {
  const stack: Band = { rows: [], merges: [] };
  for (const band of headOf(section, columns)) append(stack, band);
  const body = bodyOf(section, columns);
  const shift = append(stack, body);
  const { rows: titles } = titlesOf(section, body);
  const top = titles[0] && titles[0].index + shift;
  return {
    name,
    ...stack,
    columns,
    pageHeader: (section.cautions.length > 0 ? '【注意事项见本单首页】' : '') + section.heading,
    printTitles: top === undefined ? undefined : { top, bottom: top + titles.length - 1 },
  };
}
