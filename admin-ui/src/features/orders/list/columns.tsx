import { Typography } from '@mui/material';
import { ORDER_SORT_LABELS, ORDER_TYPE_LABELS } from '@contract';
import type { Order, OrderSortField } from '@contract';
import { Badge } from '@/shared/ui/badges';
import type { Column } from '@/shared/list/DataTable';
import { describeLines, withUnit } from '@/shared/text/describe';
import { DueDate } from '@/shared/orders/DueDate';
import { orderedBy, orderNumber, person, status, time } from '@/shared/queues/orderColumns';
import { sortedBy } from '@/shared/list/SortHeader';
import { OrderRowActions } from './OrderRowActions';
import { SelectOrder, SelectPage } from './selection';

const sortable = (field: OrderSortField) => sortedBy(field, ORDER_SORT_LABELS[field]);

export const ORDER_LIST_COLUMNS: Column<Order>[] = [
  {
    label: '选择',
    header: <SelectPage />,
    card: 'title',
    render: (order) => <SelectOrder order={order} />,
  },
  { ...orderNumber, ...sortable('order_number') },
  {
    ...sortable('project_name'),
    wrapAt: 160,
    render: (order) => (
      <>
        {order.project_name} {order.imported && <Badge label="导入订单" tone="neutral" />}
        <Typography
          variant="caption"
          component="div"
          color="textSecondary"
          sx={{ display: 'flex', flexWrap: 'wrap', columnGap: 1.25 }}
        >
          {order.customer && <span>{order.customer}</span>}
          <span>{ORDER_TYPE_LABELS[order.order_type]}</span>
          {order.order_items.map((item) => (
            <span key={item.id}>{describeLines([item])}</span>
          ))}
        </Typography>
      </>
    ),
  },
  { ...sortable('total_quantity'), render: (order) => withUnit(order.total_quantity) },
  { ...orderedBy, ...sortable('ordered_by') },
  person('创建人', (order) => order.user),
  status,
  { ...sortable('due_date'), render: (order) => <DueDate order={order} /> },
  { ...time('创建时间', (order) => order.created_at), ...sortable('created_at') },
  { label: '操作', card: 'actions', render: (order) => <OrderRowActions order={order} /> },
];
