import type { Action, Order } from '@contract';
import type { Column } from '@/shared/list/DataTable';
import { ActionButtons } from '@/shared/orders/ActionButtons';
import * as column from '@/shared/queues/orderColumns';

/** Details open in a new tab, so the reviewer keeps their place in the queue. */
export const reviewColumns = (action: Action, extra: Column<Order>[] = []): Column<Order>[] => [
  column.orderNumber,
  column.project,
  column.products,
  column.orderedBy,
  column.person('创建人', (order) => order.user),
  column.time('创建时间', (order) => order.created_at),
  ...extra,
  column.status,
  column.actions((order) => <ActionButtons order={order} actions={[action]} />, { newTab: true }),
];
