import { Button, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Order, Person } from '@contract';
import { StatusBadge } from '@/shared/ui/badges';
import { LinesCell, OrderLink, PersonCell, TimeCell } from '@/shared/list/cells';
import type { Column } from '@/shared/list/DataTable';
import { StockBar } from '@/shared/stock/StockBar';
import type { Direction } from '@/shared/stock/StockBar';
import { ProjectCell } from './ProjectCell';

type OrderColumn = Column<Order>;

export const orderNumber: OrderColumn = {
  label: '订单号',
  card: 'title',
  render: (order) => <OrderLink order={order} />,
};
export const project: OrderColumn = {
  label: '项目名称',
  wrapAt: 130,
  render: (order) => <ProjectCell order={order} />,
};
export const orderedBy: OrderColumn = {
  label: '下单人',
  wrapAt: 70,
  render: (order) => order.ordered_by,
};
export const products: OrderColumn = {
  label: '产品类型',
  render: (order) => <LinesCell lines={order.order_items} />,
};
export const status: OrderColumn = {
  label: '状态',
  card: 'badge',
  render: (order) => <StatusBadge status={order.status} />,
};

export const time = (label: string, at: (order: Order) => string | null): OrderColumn => ({
  label,
  render: (order) => <TimeCell at={at(order)} />,
});

export const person = (label: string, who: (order: Order) => Person | null): OrderColumn => ({
  label,
  render: (order) => <PersonCell person={who(order)} />,
});

export const lastInbound = time('入库时间', (order) => order.inbound_at);

export const progress = (direction: Direction): OrderColumn => ({
  label: `${direction}进度`,
  render: (order) => (
    <Stack spacing={0.5}>
      {order.order_items.map((item) => (
        <StockBar key={item.id} item={item} direction={direction} />
      ))}
    </Stack>
  ),
});

export const DetailsButton = ({
  id,
  newTab = false,
  label = '详情',
}: {
  id: number;
  newTab?: boolean;
  label?: string;
}) => (
  <Button size="small" component={Link} to={`/orders/${id}`} target={newTab ? '_blank' : undefined}>
    {label}
  </Button>
);

/** The details link, then whatever else the queue offers for the order. */
export const actions = (
  render?: (order: Order) => ReactNode,
  { newTab = false } = {},
): OrderColumn => ({
  label: '操作',
  card: 'actions',
  render: (order) => (
    <>
      <DetailsButton id={order.id} newTab={newTab} />
      {render?.(order)}
    </>
  ),
});
