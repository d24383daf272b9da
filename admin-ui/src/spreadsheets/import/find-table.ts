/** Finds a list's header in a sheet, and tells which lists a sheet may be. */
import { IMPORT_LIST_NAMES, IMPORT_LISTS } from '@contract';
import type { ImportList, ProductType } from '@contract';
import { guessUse } from '../schedule/column-names';
import { findHeaderRows, headingsOf } from '../schedule/layout';
import type { DoorTable, HeaderRows } from '../schedule/layout';
import { bare, ownCells } from '../table/table-rows';
import type { TableRow } from '../table/table-rows';
import { claimOf } from './headings';
import type { Claim } from './headings';

export interface ListTable extends DoorTable {
  list: ImportList;
  header: HeaderRows;
  /** Every column in use, with its header cells from the top down. */
  headings: Map<number, string[]>;
  claims: Map<number, Claim>;
}

const ROWS_SEARCHED = 100;

/** A header of two rows has cells that are merged down, or a second row that holds only words. */
function headerAround(main: TableRow, rows: TableRow[], isHeading: (text: string) => boolean) {
  const top = Math.min(...[...main.cells.values()].map(({ row }) => row));
  const next = rows.find(({ row }) => row === main.row + 1);
  const texts = next ? ownCells(next).map(({ text }) => text) : [];
  const isMerged = next && [...next.cells.values()].some(({ row }) => row <= main.row);
  const splitsColumns =
    texts.length > 1 && texts.every(isHeading) && !next?.cells.has(Math.min(...main.cells.keys()));
  const isUnits =
    texts.length > 0 && texts.every((text) => /^\(?(万?元|樘|套)\)?$/.test(bare(text)));
  return { top, bottom: isMerged || splitsColumns || isUnits ? main.row + 1 : main.row };
}

/** The first of the rows that name the most fields. */
function findHeader(list: ImportList, { rows }: DoorTable, types: ProductType[]) {
  const fieldOf = (text: string) => claimOf(list, [text], types)?.field;
  const scores = rows
    .slice(0, ROWS_SEARCHED)
    .map((row) => new Set(ownCells(row).flatMap(({ text }) => fieldOf(text) ?? [])).size);
  const main = rows[scores.indexOf(Math.max(1, ...scores))];
  const isHeading = (text: string) => Boolean(fieldOf(text)) || /^[借贷]方$/.test(text);
  return main && headerAround(main, rows, isHeading);
}

function tableAs(list: ImportList, table: DoorTable, types: ProductType[]): ListTable | undefined {
  const header = list === 'doors' ? findHeaderRows(table) : findHeader(list, table, types);
  if (!header?.top) return undefined;
  const headings = headingsOf(table, header);
  const claims = new Map<number, Claim>();
  for (const [column, labels] of headings) {
    const claim = claimOf(list, labels, types);
    const isRelatives =
      claim?.field === 'phone' && /紧急|家属/.test(headings.get(column - 1)?.join() ?? '');
    if (claim && !isRelatives) claims.set(column, claim);
  }
  return { ...table, list, header, headings, claims };
}

/** Which fields a sheet's header names when it is read as one list. */
function evidence(table: ListTable | undefined) {
  const fields = new Set([...(table?.claims.values() ?? [])].map(({ field }) => field));
  const has = (...names: string[]) => names.some((name) => fields.has(name));
  const hasTypes = has('product_type_name') || [...fields].some((at) => at.startsWith('quantity:'));
  return { count: fields.size, has, hasTypes };
}

/** The lists that a sheet could be read as, and the one that it plainly is, if any. */
export function readingsOf(sheet: DoorTable, types: ProductType[]) {
  const tables = IMPORT_LIST_NAMES.map((list) => tableAs(list, sheet, types));
  const tableOf = (list: ImportList) => tables.find((table) => table?.list === list);
  const users = evidence(tableOf('users'));
  const customers = evidence(tableOf('customers'));
  const rows = evidence(tableOf('rows'));
  const doorFields = [...(tableOf('doors')?.headings.values() ?? [])].map(
    (labels) => guessUse(labels)?.field ?? '',
  );
  const namesDoors = doorFields.some((field) => /mark|size|width/i.test(field));
  const isNumbered = evidence(tableOf('doors')).has('legacy_number');
  const hasOrders = rows.has('legacy_number') || rows.hasTypes || rows.has('quantity');
  const isOrderBook = rows.has('ordered_by', 'owner', 'paid', 'unpaid', 'due_date');

  const possible: Record<ImportList, boolean> = {
    users: users.has('full_name', 'username') && users.count >= 2,
    customers: customers.has('name') && !hasOrders,
    rows: hasOrders && rows.count >= 3 && rows.has('legacy_number', 'customer', 'project_name'),
    doors: namesDoors && (isNumbered || sheet.sheet.name === IMPORT_LISTS.doors.label),
  };
  const isStaff = users.has('username', 'staff_number', 'roles', 'department');
  const saysCustomer = rows.has('customer') || customers.has('opening_balance', 'salesman');
  const plain: Record<ImportList, boolean> = {
    users: isStaff && !saysCustomer,
    customers: saysCustomer && customers.count >= 2,
    rows:
      rows.has('legacy_number') && (!namesDoors || (isOrderBook && !doorFields.includes('mark'))),
    doors: !isOrderBook,
  };
  const lists = IMPORT_LIST_NAMES.filter((list) => possible[list]);
  const named = lists.find((list) => sheet.sheet.name === IMPORT_LISTS[list].label);
  const [only, rival] = lists.filter((list) => plain[list]);
  return {
    tables: lists.flatMap((list) => tableOf(list) ?? []),
    plainly: named ?? (rival ? undefined : only),
  };
}

export const rowsBelow = ({ rows, header }: ListTable) =>
  rows.filter(({ row }) => row > header.bottom);

/** Names a question about one sheet. */
export const aboutSheet = ({ sheet }: ListTable, id: string, text: string) => ({
  id: `${sheet.name}/${id}`,
  text: `工作表“${sheet.name}”${text}`,
});
