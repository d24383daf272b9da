import { checkInput, createOrderInput, daysBetween, itemsFromDoors } from '@contract';
import type { Checked, DoorLine, Order, OrderType, ProductType } from '@contract';
import { withFile } from '@/domain/orders/withFile';
import { lateFile } from '@/shared/api/api';
import { withExtras } from '@/shared/form/checks';
import { factoryDay, formatDay } from '@/shared/text/dates';
import { writePaper } from './order-papers';
import type { Paper } from './order-papers';

/** A ticked product type, with its quantity as typed. */
export interface TypedLine {
  product_type_name: string;
  quantity: string;
}

export interface OrderValues {
  project_name: string;
  ordered_by: string;
  order_type: OrderType;
  /** `2026-03-01`, or empty. */
  due_date: string;
  customer: string;
  delivery_address: string;
  contact: string;
  remarks: string;
  /** As typed. Only a new order's form shows it. */
  amount: string;
  order_items: TypedLine[];
  /** Lines that their editor has checked. Null leaves the schedule as it is, and `[]` drops it. */
  doors: DoorLine[] | null;
  /**
   * This has no input. It records the stored lines that `doors` was made from, and the order's
   * version at that time.
   */
  doors_base?: { version: number; lines: DoorLine[] };
  order_file: File | null;
  sales_file: File | null;
  /** Set to have these files, unless chosen, written from `doors`, whose parts `types` names. */
  papers: { fields: Paper[]; types: ProductType[] } | null;
}

export const BLANK_ORDER: OrderValues = {
  project_name: '',
  ordered_by: '',
  order_type: 'customer',
  due_date: '',
  customer: '',
  delivery_address: '',
  contact: '',
  remarks: '',
  amount: '',
  order_items: [],
  doors: null,
  order_file: null,
  sales_file: null,
  papers: null,
};

/** An order as its form shows it, with no new file chosen. */
export const valuesOf = (order: Order): OrderValues => ({
  ...BLANK_ORDER,
  project_name: order.project_name,
  ordered_by: order.ordered_by,
  order_type: order.order_type,
  due_date: order.due_date ?? '',
  customer: order.customer,
  delivery_address: order.delivery_address,
  contact: order.contact,
  remarks: order.remarks,
  order_items: order.order_items.map((item) => ({
    product_type_name: item.product_type.name,
    quantity: String(item.quantity),
  })),
});

export const itemsFor = (doors: DoorLine[]): TypedLine[] =>
  itemsFromDoors(doors).map((item) => ({ ...item, quantity: String(item.quantity) }));

const FURTHEST_DUE_DAYS = 2 * 365;

/** A newly typed due date that is past, or years away, usually has the wrong year. */
export const dueDateDoubt =
  (existing?: Order) =>
  ({ due_date }: OrderValues) => {
    if (!due_date || due_date === existing?.due_date) return undefined;
    const days = daysBetween(factoryDay(), due_date);
    if (days >= 0 && days <= FURTHEST_DUE_DAYS) return undefined;
    return `交货日期 ${formatDay(due_date)} ${days < 0 ? '已经过去' : '在两年以后'}，请确认没有填错。`;
  };

/** The sentence for each file that must be chosen. One that the order already has is left out. */
type MissingFiles = { order_file?: string; sales_file?: string };

/**
 * The user's lines must first be merged with those of that version, or sending them would undo a
 * colleague's edit.
 */
export const linesBehind = ({ doors, doors_base }: OrderValues, order: Order) =>
  doors && doors_base && doors_base.version !== order.version
    ? '还没有取得最新的门窗明细，请稍后再提交'
    : undefined;

export const writesPaper = (
  { doors, papers }: Pick<OrderValues, 'doors' | 'papers'>,
  paper: Paper,
) => Boolean(doors?.length && papers?.fields.includes(paper));

/** A paper is written only as the order is sent, so that it cannot differ from the lines. */
function withPaper<Data>(
  checked: Checked<Data>,
  paper: Paper,
  values: OrderValues,
  missing: MissingFiles,
): Checked<Data> {
  const { [paper]: chosen, doors, papers } = values;
  if (chosen || !papers?.fields.includes(paper) || !doors?.length)
    return withFile(checked, paper, chosen, missing[paper]);
  const written = lateFile(() => writePaper(paper, values, doors, papers.types));
  return withExtras(checked, { [paper]: written });
}

export function checkOrder(values: OrderValues, missing: MissingFiles) {
  const { order_items, doors, ...details } = values;
  const isCustomer = details.order_type === 'customer';
  const hasQuantity = order_items.some((line) => line.quantity.trim());
  const typed = checkInput(createOrderInput, {
    ...details,
    order_items: hasQuantity ? order_items : [],
  });
  const withDoors = withExtras(typed, { doors: doors ?? undefined });
  const checked = withPaper(withDoors, 'order_file', values, missing);
  return isCustomer ? withPaper(checked, 'sales_file', values, missing) : checked;
}
