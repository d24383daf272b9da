import { shownWidth } from '../measure';
import type { Column, Sheet } from '../model';
import { cautionsOn } from './block-cautions';
import { ownSheet, stackedSheet } from './merged-sheet';
import type { Section } from './merged-sheet';
import { pageFor } from './page';
import { hideUnprintedLines } from './print-area';
import { withPlainBorders } from './print-fit';
import { noteLines, withNoteFlags } from './printed-notes';
import { columnNeeds, sharedColumns } from './shared-columns';
import type { OutputSheet } from './sheet-xml';
import { writeXlsx } from './write-xlsx';

export type MergeLayout = 'oneSheet' | 'sheetPerOrder';

export interface Block {
  /** Of its worksheet, if it gets one. */
  name: string;
  heading: string;
  sheet: Sheet;
  hasStyles: boolean;
  /** About the rest of its file. */
  cautions: string[];
}

export interface MergedWorkbook {
  workbook: Uint8Array<ArrayBuffer>;
  sheetCount: number;
  /** By block, for the report. */
  cautions: string[][];
}

/** In characters: sideways A4 holds this much at nearly full size. */
const WIDEST_SHARED = 140;
/** Sheets that are all about as wide lose nothing by sharing. */
const ABOUT_AS_WIDE = 1.2;
const SMALL_PRINT = 2 / 3;
const MOST_PAGE_BREAKS = 1026;

function prepare(block: Block) {
  const { sheet: source, hasStyles } = block;
  const sheet = hideUnprintedLines(withNoteFlags(hasStyles ? source : withPlainBorders(source)));
  const needs = columnNeeds(sheet);
  return { block, sheet, needs, ownColumns: sharedColumns([needs]) };
}
type Order = ReturnType<typeof prepare>;

const sectionOf = ({ block, sheet }: Order): Section => ({
  heading: block.heading,
  cautions: [...block.cautions, ...cautionsOn(block.sheet)],
  sheet,
  notes: noteLines(block.sheet),
});

function smallPrint(columns: Column[]): string[] {
  const { scale } = pageFor(columns);
  return scale < SMALL_PRINT
    ? [`表格很宽，用 A4 纸打印会缩小到约 ${Math.round(scale * 20) * 5}%`]
    : [];
}

function alone(order: Order) {
  const section = sectionOf(order);
  return {
    sheet: ownSheet(order.block.name, section, order.ownColumns),
    cautions: [...section.cautions, ...smallPrint(order.ownColumns)],
  };
}

type Laid = { sheets: OutputSheet[]; cautions: string[][] };

function sheetPerOrder(orders: Order[]): Laid {
  const all = orders.map(alone);
  return { sheets: all.map(({ sheet }) => sheet), cautions: all.map(({ cautions }) => cautions) };
}

/** A worksheet prints at one scale. So a wide order moves out, and leaves a page that says where to. */
function oneSheet(orders: Order[]): Laid {
  const widthOf = (order: Order) => shownWidth(order.ownColumns);
  const widest = Math.max(WIDEST_SHARED, Math.min(...orders.map(widthOf)) * ABOUT_AS_WIDE);
  const sharing = orders.filter((order) => widthOf(order) <= widest);
  const columns = sharedColumns(sharing.map(({ needs }) => needs));

  const placed = orders.map((order) => {
    if (widthOf(order) <= widest) {
      const section = sectionOf(order);
      return { section, sheets: [], cautions: [...section.cautions, ...smallPrint(columns)] };
    }
    const { heading, name } = order.block;
    const { sheet, cautions } = alone(order);
    const pointer = `该单较宽，单独放在工作表“${name}”中，请一并打印`;
    const section = { heading, cautions: [pointer], notes: [] };
    return { section, sheets: [sheet], cautions: [pointer, ...cautions] };
  });
  const stack = stackedSheet(
    placed.map(({ section }) => section),
    columns,
  );
  if (stack.pageStarts.length > MOST_PAGE_BREAKS) return sheetPerOrder(orders);
  return {
    sheets: [stack, ...placed.flatMap(({ sheets }) => sheets)],
    cautions: placed.map(({ cautions }) => cautions),
  };
}

export function writeMerged(merge: { blocks: Block[]; layout: MergeLayout }): MergedWorkbook {
  const { sheets, cautions } = { oneSheet, sheetPerOrder }[merge.layout](merge.blocks.map(prepare));
  return { workbook: writeXlsx(...sheets), sheetCount: sheets.length, cautions };
}
