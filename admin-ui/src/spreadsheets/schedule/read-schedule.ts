import { asEntered, LIMITS } from '@contract';
import type { DoorField, DoorLine, ProductType } from '@contract';
import { columnLetter, listed } from '../table/wording';
import { doubtsAbout, markFinder } from '../table/marked-cells';
import type { TableRow } from '../table/table-rows';
import { grouped } from '../refusals';
import { readCount } from './cell-values';
import { bearsOnCount, COLUMN_LABELS, isLineField } from './column-names';
import { countDoubts, unlikeDoors } from './count-doubts';
import { joinParts } from './join-parts';
import { columnsFor, describeColumn, headingsOf, namingColumn } from './layout';
import type { DoorTable, Layout } from './layout';
import { layoutProblems } from './layout-problems';
import { amountOffers, withoutPrices } from './prices';
import type { AmountOffer } from './prices';
import { lineColumns, rowReader } from './read-row';
import type { Report } from './read-row';
import { doorsAbove, sortRows } from './row-kinds';
import type { SortedRow } from './row-kinds';

export interface CellProblem {
  /** The cell's address: `H12`. */
  id: string;
  row: number;
  column: string;
  text: string;
  message: string;
}

export interface ScheduleReading {
  /** A line has no parts unless the table names them. Not to be used while a problem remains. */
  lines: DoorLine[];
  /** What the table has a column for. A revision leaves a line's other fields alone. */
  fields: DoorField[];
  /** Of the columns, or of the table as a whole. */
  tableProblems: string[];
  problems: CellProblem[];
  /** Some doors have a building and these rows have none. */
  rowsWithoutBuilding: number[];
  /** What was left out. */
  notices: string[];
  /** What a person must check before the lines are used. */
  doubts: string[];
  /** The rows that one of the doubts takes for fittings or fees. */
  unlikeDoors: number[];
  /** What the table's money adds up to. Only for those who may see money. */
  amounts: AmountOffer[];
}

/** Columns that hold something and are not read. One of figures may count doors too. */
function unreadColumns(
  { uses, others }: Layout,
  headings: Map<number, string[]>,
  doors: TableRow[],
) {
  const counts = columnsFor(uses, 'quantity');
  const isSplit = counts.some(([, use]) => use.building ?? use.hand);
  const [first, last] = [counts[0]?.[0] ?? 0, counts.at(-1)?.[0] ?? 0];
  return [...headings].flatMap(([column, labels]) => {
    const use = uses.get(column);
    const cells = doors.flatMap((row) => row.cells.get(column) ?? []);
    if ((use && isLineField(use.field)) || others?.has(column) || cells.length === 0) return [];
    const isAmongCounts = isSplit && column >= first - 1 && column <= last + 1;
    return {
      name: describeColumn(column, headings),
      mayCount:
        !use &&
        (isAmongCounts || bearsOnCount(labels)) &&
        cells.every((cell) => readCount(cell).values),
    };
  });
}

function fieldsOf({ uses, building }: Layout, hasSections: boolean): DoorField[] {
  const fields = [...uses.values()].flatMap(({ field, ...split }): DoorField[] => {
    if (field === 'size' || field === 'turnedSize') return ['width', 'height'];
    if (field === 'total' || field === 'unit' || !isLineField(field)) return [];
    return [field, ...(['building', 'hand'] as const).filter((name) => split[name])];
  });
  return [...new Set(building || hasSections ? [...fields, 'building' as const] : fields)];
}

export type RowLine = DoorLine & { row: number };

/** Reads each row's doors. The table may hold several orders. */
export function readDoorRows(
  table: DoorTable,
  layout: Layout,
  types: ProductType[],
): Omit<ScheduleReading, 'lines'> & { lines: RowLine[] } {
  const tableProblems = layoutProblems(table, layout);
  const problems: CellProblem[] = [];
  const found = { tableProblems, problems };
  if (tableProblems.length > 0) {
    return {
      ...found,
      rowsWithoutBuilding: [],
      lines: [],
      fields: [],
      notices: [],
      doubts: [],
      unlikeDoors: [],
      amounts: [],
    };
  }

  const report: Report = ({ row, cells }, at, message) => {
    const column = columnLetter(at);
    problems.push({ id: column + row, row, column, text: cells.get(at)?.text ?? '', message });
  };
  const rows = sortRows(table, layout);
  const ofKind = (...kinds: SortedRow['kind'][]) => rows.filter(({ kind }) => kinds.includes(kind));
  const hasSections = ofKind('section').length > 0;
  const lastDoor = ofKind('door').at(-1)?.row ?? 0;
  const readRow = rowReader(table, layout, types, report);
  const markAt = markFinder(table.sheet);
  const markColumn = namingColumn(layout.uses);
  for (const row of doorsAbove(table, layout)) {
    report(row, markColumn, '像是一行门，却在表头上方：请把表头移到最上面，或跳过该行');
  }

  const empty: number[] = [];
  const doors: SortedRow[] = [];
  const read: RowLine[] = [];
  const unmarked: number[] = [];
  const unplaced = new Set<number>();
  const ordersWithBuildings = new Set<string | undefined>();
  for (const row of rows) {
    const { kind, lead, section, above } = row;
    if (kind === 'section') {
      const mark = markAt(row, lead.column);
      if (mark) report(row, lead.column, mark);
    } else if (kind === 'caption' && hasSections && row.row < lastDoor) {
      report(row, lead.column, '分不清是楼栋还是说明：是楼栋请另加“楼栋”一列，是说明请跳过该行');
    }
    const ofRow = kind === 'door' ? readRow(row) : undefined;
    if (ofRow?.length === 0) empty.push(row.row);
    else if (ofRow) doors.push(row);
    if (ofRow?.some(({ mark }) => !mark)) unmarked.push(row.row);
    for (const line of ofRow ?? []) {
      const own = line.building || section;
      if (own || above) ordersWithBuildings.add(layout.orders?.get(row.row));
      if (!own) unplaced.add(row.row);
      const inherited = layout.blankBuilding === 'above' ? above : '';
      const building = own || inherited || (layout.building?.trim() ?? '');
      read.push({ ...line, building, row: row.row });
    }
  }

  const hasPrices = read.some(({ remarks }) => withoutPrices(remarks) !== remarks);
  const lines = read.map((line) => ({ ...line, remarks: withoutPrices(line.remarks) }));
  const rowsWithoutBuilding = [...unplaced].filter((row) =>
    ordersWithBuildings.has(layout.orders?.get(row)),
  );
  if (rowsWithoutBuilding.length > 0 && !layout.blankBuilding) {
    tableProblems.push(`第 ${listed(rowsWithoutBuilding)} 行没有楼栋，请选择是沿用上一行还是留空`);
  }
  if (lines.length + problems.length === 0) tableProblems.push('表头下面没有读到门');

  const headings = headingsOf(table, layout);
  const unread = unreadColumns(layout, headings, ofKind('door'));
  const asides = ofKind('total', 'caption', 'aside').map(({ row }) => row);
  const labels = new Map([
    ...lineColumns(layout.uses).map(({ column, field }) => [column, COLUMN_LABELS[field]] as const),
    ...(layout.others ?? []),
  ]);
  return {
    ...found,
    rowsWithoutBuilding,
    lines,
    fields: fieldsOf(layout, hasSections),
    notices: [
      unread.length > 0 && `${listed(unread.map(({ name }) => name))}不读入`,
      asides.length > 0 && `第 ${listed(asides)} 行是合计、说明或重复的表头，不读入`,
      empty.length > 0 && `第 ${listed(empty)} 行没有樘数，不读入`,
      hasPrices && '备注中的价格已略去，因为车间也看得到备注',
    ].filter((notice) => notice !== false),
    doubts: [
      ...countDoubts(rows, doors, layout, headings),
      // Pasted plain text has lost its merges, so a blank among marks may mean the one above.
      ...(unmarked.length > 0 && unmarked.length < doors.length
        ? [`第 ${listed(unmarked)} 行没有门编号，只按尺寸读入`]
        : []),
      ...unread.flatMap(({ name, mayCount }) =>
        mayCount ? `${name}像是与樘数有关，但没有读入` : [],
      ),
      ...doubtsAbout(table.sheet, ofKind('door'), labels),
    ],
    unlikeDoors: unlikeDoors(doors, layout).map(({ row }) => row),
    amounts: amountOffers(rows, doors, layout, headings),
  };
}

export const PARTS_JOINED = '同一种门的各部件分行列出，已并为一行';

/** Reads the doors of one order's table, and says what stands in the way of using them. */
export function readSchedule(
  table: DoorTable,
  layout: Layout,
  types: ProductType[],
): ScheduleReading {
  const reading = readDoorRows(table, layout, types);
  const lines = joinParts(reading.lines.map(asEntered));
  if (reading.lines.length > lines.length) reading.notices.push(PARTS_JOINED);
  if (lines.length > LIMITS.doorLines) {
    const [count, most] = [lines.length, LIMITS.doorLines].map(grouped);
    reading.tableProblems.push(
      `共有 ${count} 行明细，一个订单最多 ${most} 行，请按楼栋拆成几个订单`,
    );
  }
  return { ...reading, lines };
}
