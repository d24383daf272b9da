import { IMPORT_LABELS, keysOf } from '@contract';
import type { ImportDifference, ImportResult } from '@contract';
import type { OrderRow } from '@api/order-core/entities';
import { groupedBy } from '@api/order-core/read/load-orders';
import type { Judgement } from './judge';
import type { Workbook } from './stored';
import { addedTotals } from './summary';

const named = ({ id, order_number, legacy_number }: OrderRow) => ({
  id,
  order_number,
  legacy_number,
});

const isDifference = (cell: { field: string }): cell is ImportDifference =>
  keysOf(IMPORT_LABELS).some((field) => field === cell.field);

function skippedOrders({ orders, left }: Judgement, created: OrderRow[]): ImportResult['skipped'] {
  const createdIds = new Set(created.map(({ id }) => id));
  const cells = left.flatMap(({ list, row, field, stored }) =>
    list === 'rows' ? { row, field, stored } : [],
  );
  const differencesIn = groupedBy(cells.filter(isDifference), 'row');
  return orders
    .flatMap(({ planned, stored }) => {
      if (!planned || !stored || createdIds.has(stored.record.order.id)) return [];
      const differences = planned.lines.flatMap(({ row }) => differencesIn(row));
      return { ...named(stored.record.order), differences };
    })
    .sort((a, b) => a.id - b.id);
}

/** Reads `40 名员工、150 个客户、200 个订单`, and names only the lists that were sent. */
function describeAdded(workbook: Workbook, judgement: Judgement, orderCount: number): string {
  const added = addedTotals(judgement);
  const customers = judgement.customers.filter(({ row, stored }) => row !== null && !stored);
  return [
    workbook.users.length > 0 && `${added.users} 名员工`,
    workbook.customers.length > 0 && `${customers.length} 个客户`,
    workbook.orders.length > 0 && `${orderCount} 个订单`,
    workbook.schedules.size > 0 && `${added.door_lines} 行门窗明细`,
  ]
    .filter(Boolean)
    .join('、');
}

/** `created` is absent in a dry run. */
export function answerOf(
  workbook: Workbook,
  judgement: Judgement,
  created?: OrderRow[],
): ImportResult {
  const skipped = skippedOrders(judgement, created ?? []);
  const added = describeAdded(workbook, judgement, workbook.orders.length - skipped.length);
  const message = [
    `${created ? '已' : '可'}导入 ${added}`,
    skipped.length > 0 &&
      `跳过此前已导入的 ${skipped.length} 个${workbook.schedules.size > 0 ? '订单' : ''}`,
    judgement.filled.length > 0 && `补上 ${judgement.filled.length} 项原来空着的内容`,
  ]
    .filter(Boolean)
    .join('，');
  return { message, created: (created ?? []).map(named), skipped, users: [], left: judgement.left };
}
