import { ORDER_FIELD_LABELS, orderStatusLook } from '@contract';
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

export const ORDER_COLUMNS = FIELDS.map(([column]) => column);
const orderRow = (order: Order): TableValue[] => FIELDS.map(([, read]) => read(order));

export type FetchPage = PagedSource<Order, TableValue[]>['fetchPage'];

export const collectOrderRows = (fetchPage: FetchPage, controls: JobControls) =>
  collectPages({ noun: '订单', fetchPage, keep: orderRow }, controls);
