import { In, Not } from 'typeorm';
import {
  FILE_MESSAGES,
  LIMITS,
  ORDER_FIELD_LABELS,
  ORDER_TYPE_LABELS,
  afterScrap,
  belowInboundMessage,
  cutText,
  itemsFromDoors,
  keysOf,
  remakeScrap,
} from '@contract';
import type {
  FieldEdit,
  Door,
  OrderField,
  OrderType,
  ProductLine,
  ResubmitOrderInput,
} from '@contract';
import { checkContents, checkSchedule, reviseSchedule } from '@api/doors/revise-schedule';
import { OrderItemRow } from '@api/order-core/entities';
import type { TypeQuantity } from '@api/order-core/entities';
import { quantityOf } from '@api/order-core/read/order-record';
import type { OrderRecord } from '@api/order-core/read/order-record';
import { findCustomerName } from '@api/order-core/write/customer-link';
import type { NewFiles, OrderWrite } from '@api/order-core/write/order-write';
import { insertRow, updateRow } from '@api/platform/database/rows';
import { badField } from '@api/platform/refusal';
import { orderableType } from '@api/product-types/orderable-type';

// What creating, resubmitting and amending share: the fields, items and files that a clerk enters.

const resolveTypes = (record: OrderRecord, items: ProductLine[]): TypeQuantity[] =>
  items.map(({ product_type_name, quantity }, index) => ({
    product_type_id: orderableType(
      record,
      product_type_name,
      `order_items.${index}.product_type_name`,
    ).id,
    quantity,
  }));

const lacksSalesFile = (record: OrderRecord) =>
  !record.file('sales_file') && !record.order.legacy_number;

/** `scrapped` is what the same step's remakes take out of stock. */
function checkItems(record: OrderRecord, items: ProductLine[], scrapped: ProductLine[]) {
  const lines = resolveTypes(record, items);
  const tooFew = afterScrap(record.stock, scrapped).find(
    (item) => quantityOf(lines, item.product_type.id) < item.inbound_quantity,
  );
  if (tooFew) throw badField('order_items', belowInboundMessage(tooFew), 'quantity_exceeded');
  return lines;
}

/**
 * Refuses whatever `revise` and `setFiles` would refuse, and writes nothing. `stored` is the
 * order's schedule.
 */
export function checkRevision(
  record: OrderRecord,
  stored: Door[],
  input: ResubmitOrderInput,
  bringsSalesFile: boolean,
): void {
  const { doors, order_items, order_type = record.order.order_type } = input;
  const changed = doors ? checkSchedule(record, stored, doors).changed : [];
  checkContents(record, input);
  const items = doors?.length ? itemsFromDoors(doors) : order_items;
  if (items) checkItems(record, items, remakeScrap(changed));
  if (order_type === 'customer' && !bringsSalesFile && lacksSalesFile(record)) {
    throw badField('sales_file', FILE_MESSAGES.salesFileMissingOnResubmit);
  }
}

export async function setItems(
  write: OrderWrite,
  items: ProductLine[],
  scrapped: ProductLine[] = [],
): Promise<TypeQuantity[]> {
  const { transaction, record } = write;
  const order_id = record.order.id;
  const lines = checkItems(record, items, scrapped);
  if (record.parts.items.length > 0) {
    const kept = lines.map((line) => line.product_type_id);
    await transaction.delete(OrderItemRow, { order_id, product_type_id: Not(In(kept)) });
  }
  for (const line of lines) {
    const item = record.parts.items.find((old) => old.product_type_id === line.product_type_id);
    if (item) await updateRow(transaction, OrderItemRow, item.id, line);
    else await insertRow(transaction, OrderItemRow, { order_id, ...line });
  }
  return lines;
}

/**
 * Only a customer order has a sales file, so one sent for an engineering order goes to history. An
 * imported order needs none.
 */
export async function setFiles(write: OrderWrite, uploads: NewFiles, salesFileMissing: string) {
  const { order_file, sales_file } = uploads;
  if (order_file) await write.attach('order_file', order_file);
  if (write.order.order_type === 'engineering') {
    await write.supersede('sales_file');
    if (sales_file) await write.attachToHistory('sales_file', sales_file);
  } else if (sales_file) {
    await write.attach('sales_file', sales_file);
  } else if (lacksSalesFile(write.record)) {
    throw badField('sales_file', salesFileMissing);
  }
}

export const shownValue = (field: OrderField, value: string | null): string =>
  field === 'order_type' ? ORDER_TYPE_LABELS[value as OrderType] : (value ?? '');

/** A form sends back the name that its customer had when it was opened, which changes nothing. */
export async function withoutSameCustomer<Input extends ResubmitOrderInput>(
  { transaction, record: { order } }: OrderWrite,
  input: Input,
): Promise<Input> {
  if (!input.customer || input.customer === order.customer) return input;
  const known = await findCustomerName(transaction, input.customer);
  return known && known.customer_id === order.customer_id
    ? { ...input, customer: undefined }
    : input;
}

/** Applies the fields that were sent, and gives each real difference for the timeline. */
export async function revise(write: OrderWrite, input: ResubmitOrderInput): Promise<FieldEdit[]> {
  const { record } = write;
  const fields = await withoutSameCustomer(write, input);
  const changes: FieldEdit[] = keysOf(ORDER_FIELD_LABELS).map((field) => {
    const sent = fields[field];
    if (sent !== undefined) write.set({ [field]: sent });
    const [before, after] = [
      shownValue(field, record.order[field]),
      shownValue(field, write.order[field]),
    ];
    return { field, label: ORDER_FIELD_LABELS[field], before, after };
  });
  const schedule = await reviseSchedule(write, input);
  if (schedule.items) {
    const describe = (lines: TypeQuantity[]) =>
      cutText(
        record.describe(lines.toSorted((a, b) => a.product_type_id - b.product_type_id)),
        LIMITS.longText,
      );
    changes.push({
      field: 'order_items',
      label: '产品数量',
      before: describe(record.parts.items),
      after: describe(await setItems(write, schedule.items, schedule.scrapped)),
    });
  }
  return [...changes.filter(({ before, after }) => before !== after), ...schedule.changes];
}
