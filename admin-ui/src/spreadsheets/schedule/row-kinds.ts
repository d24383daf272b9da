/** Tells a door table's doors from its totals, headings and footnotes. */
import { bare, FOOTNOTE, ownCells } from '../table/table-rows';
import type { TableCell, TableRow } from '../table/table-rows';
import { readCell, readCount } from './cell-values';
import { isLineField, namesBuilding, namesTotal } from './column-names';
import { columnsFor, headerOf, namingColumn } from './layout';
import type { DoorTable, Layout } from './layout';

/** A `section` is a building's name alone in its row, and a `caption` any other lone text. */
export type RowKind = 'door' | 'total' | 'section' | 'caption' | 'aside';

export interface SortedRow extends TableRow {
  kind: RowKind;
  /** Its first cell. */
  lead: TableCell;
  /** The building whose name last stood alone in a row. */
  section: string;
  /** The last building in the 楼栋 column, even if its own row is skipped or has no doors. */
  above: string;
}

/** The rows below the header that hold anything, and a building's name just above it. */
export function sortRows(table: DoorTable, layout: Layout): SortedRow[] {
  const { uses, top, bottom, orders } = layout;
  const skipped = new Set(layout.skipped);
  const header = headerOf(table, layout);
  const counted = [...columnsFor(uses, 'quantity'), ...columnsFor(uses, 'total')].map(([at]) => at);
  const [[markColumn] = [0]] = columnsFor(uses, 'mark');
  const [[buildingColumn] = [0]] = columnsFor(uses, 'building');

  const repeatsHeader = (cells: TableCell[]) =>
    header.some((row) =>
      cells.every(({ column, text }) => bare(row.cells.get(column)?.text ?? '') === bare(text)),
    );

  const isSideFigure = ({ column, text }: TableCell) => {
    const use = uses.get(column);
    return use && !isLineField(use.field) && !namesTotal(text);
  };

  function kindOf(row: TableRow, cells: TableCell[], lead: TableCell): RowKind | undefined {
    const hasCount = cells.some(({ column }) => counted.includes(column));
    const mark = cells.find(({ column }) => column === markColumn);
    const hasFigure = cells.some(
      (cell) => counted.includes(cell.column) && readCount(cell).values?.quantity,
    );
    if (row.row < top) {
      if (cells.length === 1 && namesBuilding(lead.text)) return 'section';
      return undefined;
    }
    if (repeatsHeader(cells)) return 'aside';
    const labels = mark ? [mark] : cells;
    if (labels.some(({ text }) => namesTotal(text))) return 'total';
    if (!hasFigure && FOOTNOTE.test(bare(lead.text))) return 'aside';
    if (cells.length === 1 && !hasCount) {
      if (namesBuilding(lead.text) || lead.column === buildingColumn) return 'section';
      const isAcross = (lead.reaches ?? 0) > lead.column;
      if (isAcross) return 'caption';
      // A prepared row that holds only its serial number is no caption.
      if (!uses.has(lead.column)) return lead.number === undefined ? 'caption' : undefined;
    }
    return cells.some(({ column }) => uses.has(column)) ? 'door' : 'aside';
  }

  let [section, above] = ['', ''];
  let lastOrder: string | undefined;
  let isSectionNew = false;
  const justAbove = table.rows.findLast(({ row }) => row < top);
  return table.rows
    .filter((row) => row.row > bottom || row === justAbove)
    .flatMap((row) => {
      // A building's name is still alone in its row when the building's amount stands beside it.
      const cells = ownCells(row)
        .filter((cell) => !isSideFigure(cell))
        .sort((a, b) => a.column - b.column);
      const [lead] = cells;
      const kind = lead && kindOf(row, cells, lead);
      if (!lead || !kind) return [];
      const isSkipped = skipped.has(row.row);
      const order = orders?.get(row.row);
      if (kind === 'door' && order !== lastOrder) {
        [lastOrder, above] = [order, ''];
        if (!isSectionNew) section = '';
      }
      if (kind === 'door' || kind === 'section') isSectionNew = kind === 'section';
      // The doors under a skipped building's name do not pass to the building before it.
      if (kind === 'section') section = isSkipped ? '' : lead.text;
      const building = kind === 'door' && row.cells.get(buildingColumn);
      if (building)
        above = building.struck ? '' : (readCell('building', building, []).values?.building ?? '');
      return isSkipped ? [] : [{ ...row, kind, lead, section, above }];
    });
}

/** 总计 sums up 合计, and that sums up 小计 or the total of one building. */
export function rankOfTotal(row: TableRow): number {
  const label = bare(ownCells(row).find(({ text }) => namesTotal(text))?.text ?? '');
  if (/^(总|grand)/.test(label)) return 3;
  return /^([合共]计|价税|total)/.test(label) ? 2 : 1;
}

/** Sorting a sheet together with its header leaves doors above it, where a title would be. */
export function doorsAbove({ rows }: DoorTable, { uses, top, skipped }: Layout): TableRow[] {
  const counts = (row: TableRow) =>
    columnsFor(uses, 'quantity').some(([at]) => {
      const cell = row.cells.get(at);
      return cell && readCount(cell).values?.quantity;
    });
  const isNamed = ({ cells }: TableRow) => cells.has(namingColumn(uses));
  return rows.filter(
    (row) => row.row < top && !skipped.includes(row.row) && isNamed(row) && counts(row),
  );
}
