import { describeQuantities, LIMITS, orderStatusLook } from '@contract';
import type { Order } from '@contract';
import { SheetError } from '../refusals';
import type { JobControls } from '../useJob';
import type { TableColumn, TableValue } from '../write/table';

const quantitiesOf = ({ order_items }: Order) =>
  describeQuantities(
    order_items.map(({ product_type, quantity }) => ({
      label: product_type.display_name,
      quantity,
    })),
  );

const FIELDS: [TableColumn, (order: Order) => TableValue][] = [
  [{ header: '订单号', type: 'text' }, (order) => order.order_number],
  [{ header: '项目名称', type: 'text' }, (order) => order.project_name],
  [{ header: '下单人', type: 'text' }, (order) => order.ordered_by],
  [{ header: '产品类型数量', type: 'text' }, quantitiesOf],
  [{ header: '创建人', type: 'text' }, ({ user }) => user.full_name || user.username],
  [{ header: '状态', type: 'text' }, (order) => orderStatusLook(order.status).label],
  [{ header: '提交日期', type: 'datetime' }, (order) => order.created_at],
  [{ header: '审核日期', type: 'datetime' }, (order) => order.review_date],
  [{ header: '审核意见', type: 'text' }, (order) => order.review_notes],
  [{ header: '总数量', type: 'number' }, (order) => order.total_quantity],
];

export const ORDER_COLUMNS = FIELDS.map(([column]) => column);
export const orderRow = (order: Order): TableValue[] => FIELDS.map(([, read]) => read(order));

export type FetchPage = (page: number, size: number) => Promise<{ data: Order[]; total?: number }>;

const ATTEMPTS = 4;

/** Undefined when the list changed between two pages, so that a row may have slipped past. */
async function readAllPages(fetchPage: FetchPage, { signal, onProgress }: JobControls) {
  const rows = new Map<number, TableValue[]>();
  let expected: number | undefined;
  for (let page = 1; ; page++) {
    const { data, total = 0 } = await fetchPage(page, LIMITS.maxPageSize);
    signal.throwIfAborted();
    if (total !== (expected ??= total)) return undefined;
    for (const order of data) rows.set(order.id, orderRow(order));
    onProgress({ done: rows.size, total });
    if (page * LIMITS.maxPageSize >= total) {
      return rows.size === total ? [...rows.values()] : undefined;
    }
  }
}

/** Every matching order exactly once, in the list's order, though colleagues go on working. */
export async function collectOrderRows(fetchPage: FetchPage, controls: JobControls) {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const rows = await readAllPages(fetchPage, controls);
    if (rows) return rows;
  }
  throw new SheetError('导出期间订单不断变动，请缩小筛选范围或稍后重试');
}
