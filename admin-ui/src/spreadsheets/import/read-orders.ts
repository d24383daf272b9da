import { cutText, foldText, importRow, LIMITS, ORDER_TYPE_LABELS, ORDER_TYPES } from '@contract';
import type { ImportRow, ProductType } from '@contract';
import type { TableCell, TableRow } from '../table/table-rows';
import { readCode, readDay, readQuantity } from '../table/values';
import { joinContact, personReader, readOptional, readPhone } from './cell-readers';
import { columnChooser, Unanswered } from './columns';
import type { Columns } from './columns';
import { namedChoices } from './context';
import type { Reader } from './context';
import { checkEntry, entryReader, noteRowMarks, refusePastLimit } from './entries';
import type { Entry, ListReading } from './entries';
import { aboutSheet } from './find-table';
import type { ListTable } from './find-table';
import { fieldOfType, FIGURES } from './headings';
import { continuesNumbers, listRows } from './list-rows';
import { moneyReader } from './money-reader';
import { settleMoney } from './order-money';

type OrderEntry = Entry<ImportRow>;

function readOrderType({ text }: TableCell) {
  const typed = foldText(text);
  const named = ORDER_TYPES.find(
    (type) => typed === type || [typed, `${typed}订单`].includes(ORDER_TYPE_LABELS[type]),
  );
  return { value: named ?? text };
}

/**
 * Settles the columns, and which product types a row holds: the one that it names, those that have
 * a column of their own, or those that the admin says a door consists of.
 */
function orderColumns(table: ListTable, reader: Reader) {
  const { columns, need, finish } = columnChooser(table, reader);
  const ownTypes = reader.types.filter((type) => columns.has(fieldOfType('quantity', type)));
  const isWide = ownTypes.length > 0 && !columns.has('product_type_name');
  for (const field of ['legacy_number', 'project_name', 'ordered_by']) need(field);
  if (!isWide) {
    need('product_type_name', '没有这一列');
    need('quantity');
  }
  // A misspelt 已入库数量 must not pass for an absent one, and import every balance as zero.
  for (const figure of FIGURES.slice(1)) {
    const isByType = isWide && ownTypes.some((type) => columns.has(fieldOfType(figure, type)));
    if (!isByType) need(figure, '没有这一列，都是 0');
  }
  finish();
  // Beside a column for each type, a plain figure is their sum, and says nothing of any one.
  for (const field of [...columns.keys()]) {
    const [figure = '', type] = field.split(':');
    const isOwn = ownTypes.some(({ name }) => name === type);
    const isSum = isWide && ownTypes.some((own) => columns.has(fieldOfType(figure, own)));
    if (type ? !isWide || !isOwn : isSum) columns.delete(field);
  }
  if (columns.has('paid') || !columns.has('amount')) columns.delete('unpaid');
  if (isWide || columns.has('product_type_name')) return { columns, isWide, types: ownTypes };

  const names = reader.ask({
    ...aboutSheet(table, 'types', '没有写产品类型。每一樘包含哪些？'),
    choices: namedChoices(reader.types.filter(({ is_active }) => is_active)),
    takesMany: true,
  });
  if (names.length === 0) throw new Unanswered();
  return { columns, isWide, types: reader.types.filter(({ name }) => names.includes(name)) };
}

function columnsForType(columns: Columns, type: ProductType): Columns {
  const own = new Map([...columns].filter(([field]) => !field.includes(':')));
  for (const figure of FIGURES) {
    const column = columns.get(fieldOfType(figure, type));
    if (column) own.set(figure, column);
  }
  return own;
}

/** In a table with a column for each type, an order has only the types that have a figure. */
function typesInUse(entries: OrderEntry[]): OrderEntry[] {
  const used = entries.filter(({ values, problems, place }) =>
    FIGURES.some((figure) => {
      const isShared = entries.some(
        (other) =>
          other.place !== place && other.place.columns.get(figure) === place.columns.get(figure),
      );
      return !isShared && (figure in problems || (values[figure] ?? 0) !== 0);
    }),
  );
  for (const { values, problems } of used.filter(() => used.length > 1)) {
    for (const figure of FIGURES.slice(1)) {
      const isShared = new Set(used.map(({ place }) => place.columns.get(figure))).size === 1;
      if (isShared && values[figure]) problems[figure] = '分不清是哪种产品的数量，请按产品分列填写';
    }
  }
  return used.length > 0 ? used : entries.slice(0, 1);
}

function continueNumbers(table: ListTable, entries: OrderEntry[], reader: Reader): void {
  let above: OrderEntry['values'][string];
  // The rows under a void order or a total do not pass to the order before it.
  const kept = new Set(entries.map(({ line }) => line));
  const afterGap = new Set(table.rows.filter((_, at) => !kept.has(table.rows[at - 1] as TableRow)));
  const blanks = entries.flatMap((entry) => {
    const { values, problems, line } = entry;
    const isBlank = values.legacy_number === undefined && !problems.legacy_number;
    if (!isBlank || afterGap.has(line)) above = values.legacy_number;
    return isBlank && above ? [{ entry, number: above }] : [];
  });
  const rows = [...new Set(blanks.map(({ entry }) => entry.line.row))];
  if (!continuesNumbers(table, rows, reader)) return;
  for (const { entry, number } of blanks) entry.values.legacy_number = number;
}

function checkOrderRow(entry: OrderEntry): void {
  const { values, place, line } = entry;
  const number = place.texts[place.columns.get('legacy_number') ?? 0];
  checkEntry(entry, importRow, { ...values, contact: joinContact(values) }, (isFaulty) => ({
    // With no number, it may be a later row of an order whose details are above.
    ...(!number && isFaulty('legacy_number') && { project_name: '?', ordered_by: '?' }),
    legacy_number: cutText(number || `? ${line.row}`, LIMITS.name),
    product_type_name: '?',
    quantity: LIMITS.quantity,
    ...(isFaulty('inbound_quantity') && {
      inbound_quantity: isFaulty('quantity') ? LIMITS.quantity : values.quantity,
    }),
  }));
  noteRowMarks(entry, 'legacy_number');
}

export function readOrders(table: ListTable, reader: Reader): ListReading<ImportRow> {
  const { columns, isWide, types } = orderColumns(table, reader);
  const { lines, read, said } = listRows(table, columns, reader);
  const units = new Set<string>();
  const money = moneyReader(table, units, reader);
  const readers = {
    ...Object.fromEntries(FIGURES.map((figure) => [figure, readQuantity])),
    legacy_number: readCode,
    order_type: readOrderType,
    due_date: readDay,
    customer: readOptional,
    contact: readOptional,
    phone: readPhone,
    delivery_address: readOptional,
    owner: personReader(reader),
    amount: money,
    paid: money,
    unpaid: money,
  };
  const readEntry = entryReader<ImportRow>(table, readers, read);
  const byType = columns.has('product_type_name')
    ? []
    : types.map((type) => ({ type, own: columnsForType(columns, type) }));
  const entries = lines.flatMap((line) => {
    if (byType.length === 0) return [readEntry(line, columns)];
    const ofTypes = byType.map(({ type, own }) => {
      const entry = readEntry(line, own);
      entry.values.product_type_name = type.display_name;
      return entry;
    });
    return isWide ? typesInUse(ofTypes) : ofTypes;
  });
  refusePastLimit('rows', entries.length);
  continueNumbers(table, entries, reader);
  settleMoney(table, columns, entries, reader);
  if (columns.has('unpaid')) said.notices.push('已收款按合同金额减去未收款算出');
  entries.forEach(checkOrderRow);
  return { ...said, notices: [...said.notices, ...units], entries };
}
