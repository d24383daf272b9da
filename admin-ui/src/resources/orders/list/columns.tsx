import { Link, Typography } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import { describeQuantities, ORDER_SORT_LABELS, ORDER_TYPE_LABELS, UNIT } from '@contract';
import type { Order, OrderSortField } from '@contract';
import type { Column } from '../../../components/DataTable';
import { formatDateTime } from '../../../components/dates';
import { StatusBadge } from '../../../components/StatusBadge';
import { displayName } from '../../../providers/currentUser';
import { sortedBy } from '../../SortHeader';
import { OrderRowActions } from './OrderRowActions';
import { SelectOrder, SelectPage } from './selection';

const sortable = (field: OrderSortField) => sortedBy(field, ORDER_SORT_LABELS[field]);

const Aside = ({ children }: { children: string }) => (
  <Typography variant="caption" component="div" color="textSecondary">
    {children}
  </Typography>
);

const productsOf = (order: Order) =>
  describeQuantities(
    order.order_items.map(({ product_type, quantity }) => ({
      label: product_type.display_name,
      quantity,
    })),
  );

export const ORDER_LIST_COLUMNS: Column<Order>[] = [
  {
    label: '选择',
    header: <SelectPage />,
    card: 'title',
    render: (order) => <SelectOrder order={order} />,
  },
  {
    ...sortable('order_number'),
    card: 'title',
    render: (order) => (
      <Link component={RouterLink} to={`/orders/${order.id}`}>
        {order.order_number}
      </Link>
    ),
  },
  {
    ...sortable('project_name'),
    wrapAt: 160,
    render: (order) => (
      <>
        {order.project_name}
        <Aside>{`${ORDER_TYPE_LABELS[order.order_type]} · ${productsOf(order)}`}</Aside>
      </>
    ),
  },
  {
    ...sortable('total_quantity'),
    align: 'right',
    render: (order) => `${order.total_quantity} ${UNIT}`,
  },
  { ...sortable('ordered_by'), wrapAt: 72, render: (order) => order.ordered_by },
  { label: '创建人', wrapAt: 72, render: (order) => displayName(order.user) },
  { label: '状态', card: 'badge', render: (order) => <StatusBadge status={order.status} /> },
  { ...sortable('created_at'), render: (order) => formatDateTime(order.created_at) },
  { label: '操作', card: 'actions', render: (order) => <OrderRowActions order={order} /> },
];
