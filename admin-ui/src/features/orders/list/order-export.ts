import { ORDER_FIELD_LABELS, orderStatusLook, PROGRESS_LABELS } from '@contract';
import type { Order } from '@contract';
import { describeLines, headlineCount } from '@/domain/orders/describe';
import { displayName } from '@/shared/text/describe';
import { collectPages } from '@/spreadsheets/collect-pages';
import type { PagedSource } from '@/spreadsheets/collect-pages';
import type { JobControls } from '@/spreadsheets/job';
import type { TableColumn, TableValue } from '@/spreadsheets/write/table';

type Field = [TableColumn, (order: Order) => TableValue];

const OPTIONAL_TEXTS = ['customer', 'delivery_address', 'contact', 'remarks'] as const;

const FIELDS: Field[] = [
  [{ header: '订单号', type: 'text' }, (order) => order.order_number],
  [{ header: '项目名称', type: 'text' }, (order) => order.project_name],
  [{ header: '下单人', type: 'text' }, (order) => order.ordered_by],
  [{ header: '产品类型数量', type: 'text' }, (order) => describeLines(order.order_items)],
  [{ header: '创建人', type: 'text' }, ({ user }) => displayName(user)],
  [{ header: '状态', type: 'text' }, (order) => orderStatusLook(order.status).label],
  [{ header: '提交日期', type: 'datetime' }, (order) => order.created_at],
  [{ header: '审核日期', type: 'datetime' }, (order) => order.review_date],
  [{ header: '审核意见', type: 'text' }, (order) => order.review_notes],
  [{ header: '总数量', type: 'number' }, headlineCount],
  [{ header: ORDER_FIELD_LABELS.due_date, type: 'date' }, (order) => order.due_date],
  ...OPTIONAL_TEXTS.map((field): Field => [
    { header: ORDER_FIELD_LABELS[field], type: 'text' },
    (order) => order[field],
  ]),
  [{ header: '原订单号', type: 'text' }, (order) => order.legacy_number],
];

const PROGRESS_FIELDS: Field[] = [
  [{ header: PROGRESS_LABELS.stage, type: 'text' }, (order) => order.progress?.stage?.name ?? null],
  [
    { header: PROGRESS_LABELS.expected_date, type: 'date' },
    (order) => order.progress?.expected_date ?? null,
  ],
];

const ALL_FIELDS = [...FIELDS, ...PROGRESS_FIELDS];
const orderRow = (order: Order): TableValue[] => ALL_FIELDS.map(([, read]) => read(order));

/** The columns of progress are left out when no exported order has any. */
export function orderTable(rows: TableValue[][]) {
  const hasProgress = rows.some((row) => row.slice(FIELDS.length).some(Boolean));
  const columns = (hasProgress ? ALL_FIELDS : FIELDS).map(([column]) => column);
  return { columns, rows: rows.map((row) => row.slice(0, columns.length)) };
}

export type FetchPage = PagedSource<Order, TableValue[]>['fetchPage'];

export const collectOrderRows = (fetchPage: FetchPage, controls: JobControls) =>
  collectPages({ noun: '订单', fetchPage, keep: orderRow }, controls);
