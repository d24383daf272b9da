/** A sheet of door lines is a door table with an order's number, and perhaps stock, in each row. */
import { foldText, importDoor, sumBy } from '@contract';
import type { DoorLine, ImportDoor, PlannedOrder, ProductType } from '@contract';
import { SheetError } from '../refusals';
import { COLUMN_LABELS, isLineField, namesBuilding, namesTotal } from '../schedule/column-names';
import { guessLayout } from '../schedule/guess-layout';
import { joinParts } from '../schedule/join-parts';
import { columnsFor, namingColumn } from '../schedule/layout';
import type { Layout } from '../schedule/layout';
import { PARTS_JOINED, readDoorRows } from '../schedule/read-schedule';
import { bare, FOOTNOTE } from '../table/table-rows';
import type { TableRow } from '../table/table-rows';
import { readCode, readQuantity } from '../table/values';
import { columnLetter, listed } from '../table/wording';
import { columnChooser } from './columns';
import type { Columns } from './columns';
import { choicesOf, namedChoices } from './context';
import type { Reader } from './context';
import { checkEntry, entryReader, refusePastLimit } from './entries';
import type { Entry, ListReading } from './entries';
import { aboutSheet, rowsBelow } from './find-table';
import type { ListTable } from './find-table';
import { fieldOfType, labelOf } from './headings';
import { continuesNumbers, isHeadingAgain, voidRows } from './list-rows';

/** The door reader speaks to a clerk who can skip a row. Here a row is deleted from the file. */
const reworded = (message: string) => message.replace(/跳过/g, '删除');

/** Gives each row the row that holds its order's number: itself, or the last one above it. */
function numberedRows(table: ListTable, column: number): Map<number, TableRow> {
  const numbered = new Map<number, TableRow>();
  let above: TableRow | undefined;
  for (const line of rowsBelow(table)) {
    const text = line.cells.get(column)?.text;
    const isSection = line.cells.size === 1 && namesBuilding(text ?? '');
    if (text && !isSection && !isHeadingAgain(table, column, text)) {
      above = namesTotal(text) || FOOTNOTE.test(bare(text)) ? undefined : line;
    }
    if (above) numbered.set(line.row, above);
  }
  return numbered;
}

type Line = DoorLine & { entry: Entry<ImportDoor>; parts: NonNullable<ImportDoor['parts']> };

/** Lines must add up to their order, so its types are their parts if there is no other way. */
function onlyParts(lines: DoorLine[], order: PlannedOrder | undefined): string[] | undefined {
  const doors = sumBy(lines, ({ quantity }) => quantity);
  const isCertain =
    order?.lines.length === 1 ||
    (lines.every(({ product_type_names }) => product_type_names.length === 0) &&
      order?.lines.every(({ quantity }) => quantity === doors));
  return isCertain ? order?.lines.map(({ type }) => type.name) : undefined;
}

function stockOf({ entry, product_type_names }: Line, types: ProductType[]): Line['parts'] {
  return types.flatMap((type) => {
    const isPart = product_type_names.includes(type.name);
    const [inbound, outbound] = ['inbound_quantity', 'outbound_quantity'].map((figure) => {
      const own = entry.values[fieldOfType(figure, type)];
      if (own && !isPart)
        entry.problems[fieldOfType(figure, type)] = `该行的部件没有${type.display_name}`;
      return (own ?? entry.values[figure]) as number | undefined;
    });
    if (!isPart || (inbound ?? outbound) === undefined) return [];
    return [
      { product_type_name: type.name, inbound_quantity: inbound, outbound_quantity: outbound },
    ];
  });
}

/** The columns at which a problem of each of the contract's fields is shown. */
function shownColumns(own: Columns, { uses }: Layout): Columns {
  const ofLine = [...uses].map(([column, { field }]): [string, number] => [field, column]);
  const stock = [...own].find(([field]) => field !== 'legacy_number')?.[1];
  const count = columnsFor(uses, 'quantity')[0]?.[0] ?? 0;
  return new Map([
    ['mark', namingColumn(uses)],
    ...ofLine.reverse(),
    ['parts', stock ?? count],
    ...own,
  ]);
}

/** A quick test, so that a sheet past the limit is refused before its rows are read. */
function namesDoor(table: ListTable, { cells }: TableRow, column: number): boolean {
  const text = cells.get(column)?.text;
  return Boolean(
    text && cells.size > 2 && !namesTotal(text) && !isHeadingAgain(table, column, text),
  );
}

function doorLayout(table: ListTable, own: Columns, reader: Reader) {
  const numberColumn = own.get('legacy_number') ?? 0;
  const numbered = numberedRows(table, numberColumn);
  const layout = guessLayout(table, table.header);
  for (const column of own.values()) layout.uses.delete(column);
  const naming = namingColumn(layout.uses);
  refusePastLimit(
    'doors',
    rowsBelow(table).filter((line) => namesDoor(table, line, naming)).length,
  );
  layout.others = new Map(
    [...own].map(([field, at]) => [at, labelOf('doors', field, reader.types)]),
  );
  layout.orders = new Map(
    [...numbered].map(([row, { cells }]) => [row, foldText(cells.get(numberColumn)?.text ?? '')]),
  );
  layout.skipped = [...voidRows(table, rowsBelow(table), reader)];
  layout.blankBuilding =
    reader.answers[aboutSheet(table, 'building', '').id]?.[0] === 'above' ? 'above' : 'none';
  return { layout, numbered };
}

export function readDoors(
  table: ListTable,
  reader: Reader,
  orders: PlannedOrder[],
): ListReading<ImportDoor> {
  const { columns: own, need, finish } = columnChooser(table, reader);
  need('legacy_number');
  finish();
  const { layout, numbered } = doorLayout(table, own, reader);
  const reading = readDoorRows(table, layout, reader.types);
  if (reading.tableProblems.length > 0) {
    throw new SheetError(`${reading.tableProblems.join('；')}（请在表格中修改表头或内容）`);
  }
  if (reading.rowsWithoutBuilding.length > 0) {
    reader.ask({
      ...aboutSheet(
        table,
        'building',
        `第 ${listed(reading.rowsWithoutBuilding)} 行没有楼栋，怎么处理？`,
      ),
      choices: choicesOf({ above: '沿用同一订单上一行的楼栋', none: '留空' }),
    });
  }

  const numberColumn = own.get('legacy_number') ?? 0;
  const byNumber = new Map(table.rows.map((line) => [line.row, line]));
  const rows = [...new Set(reading.lines.map(({ row }) => row))];
  const blanks = rows.filter((row) => numbered.has(row) && numbered.get(row)?.row !== row);
  const continues = continuesNumbers(table, blanks, reader);
  const readers = {
    legacy_number: readCode,
    inbound_quantity: readQuantity,
    outbound_quantity: readQuantity,
  };
  const readEntry = entryReader<ImportDoor>(table, readers, [
    ...own.values(),
    ...layout.uses.keys(),
  ]);
  const shown = shownColumns(own, layout);
  const numberOnly = new Map([['legacy_number', numberColumn]]);

  const byOrder = new Map<string, Line[]>();
  reading.lines.forEach(({ row, ...door }, index) => {
    const line = byNumber.get(row);
    if (!line) return;
    const entry = readEntry(line, own, shown);
    const source = numbered.get(row);
    if (continues && source && source !== line) {
      entry.values.legacy_number = readEntry(source, numberOnly).values.legacy_number;
    }
    const isSplit = [index - 1, index + 1].some((other) => reading.lines[other]?.row === row);
    if (
      isSplit &&
      Object.entries(entry.values).some(([field, value]) => field !== 'legacy_number' && value)
    ) {
      entry.problems.parts = '该行的樘数分了几列，分不清已入库、已出库的是哪一列的，请分行填写';
    }
    const key = foldText(String(entry.values.legacy_number ?? ''));
    const lines = byOrder.get(key) ?? [];
    byOrder.set(key, lines);
    lines.push({ ...door, entry, parts: [] });
  });

  const planned = new Map(orders.map((order) => [foldText(order.legacy_number), order]));
  const notices = new Set(reading.notices);
  const askForParts = () =>
    reader.ask({
      ...aboutSheet(table, 'parts', '有些行没有写部件。这些门每一樘包含哪些？'),
      choices: namedChoices(reader.types.filter(({ is_active }) => is_active)),
      takesMany: true,
    });
  const entries = [...byOrder].flatMap(([key, lines]) => {
    const partless = lines.filter(({ product_type_names }) => product_type_names.length === 0);
    const certain = partless.length > 0 ? onlyParts(lines, planned.get(key)) : [];
    if (certain?.length) notices.add('没有写部件的行，按其订单的产品类型读入');
    const names = certain ?? askForParts();
    for (const line of partless) line.product_type_names = names;
    for (const line of lines) line.parts = stockOf(line, reader.types);
    const joined = joinParts(lines, (line, other) => {
      line.parts.push(...other.parts);
      Object.assign(line.entry.problems, other.entry.problems);
    });
    if (joined.length < lines.length) notices.add(PARTS_JOINED);
    return joined.map(({ entry, parts, ...door }) => {
      const { legacy_number } = entry.values;
      // A line whose parts are still in question is checked once they are known.
      if (door.product_type_names.length === 0) return entry;
      checkEntry(entry, importDoor, { ...door, legacy_number, ...(parts.length > 0 && { parts }) });
      return entry;
    });
  });
  refusePastLimit('doors', entries.length);

  const { sheet, headings } = table;
  const headingAt = new Map(
    [...headings].map(([at, labels]) => [columnLetter(at), labels.join(' ')]),
  );
  return {
    entries: entries.sort((a, b) => a.line.row - b.line.row),
    problems: reading.problems.map(({ row, column, text, message }) => ({
      sheet: sheet.name,
      row,
      column,
      heading: headingAt.get(column) ?? '',
      text,
      message: reworded(message),
    })),
    labels: [
      ...(layout.others ?? []),
      ...[...layout.uses].flatMap(([column, { field }]): [number, string][] =>
        isLineField(field) ? [[column, COLUMN_LABELS[field]]] : [],
      ),
    ],
    notices: [...notices],
    doubts: reading.doubts,
  };
}
