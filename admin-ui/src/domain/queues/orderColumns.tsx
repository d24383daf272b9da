import { Button, Stack } from '@mui/material';
import { Link } from 'react-router-dom';
import type { OrderSummary, QueueRow } from '@contract';
import { StatusBadge } from '@/domain/orders/badges';
import { LinesCell, OrderLink } from '@/domain/orders/cells';
import { PATHS } from '@/domain/pages/paths';
import { StockBar } from '@/domain/stock/StockBar';
import type { Direction } from '@/domain/stock/StockBar';
import { ActionsCol, Col } from '@/shared/list/Col';
import type { ColProps } from '@/shared/list/Col';
import { ProjectCell } from './ProjectCell';

type Props = Partial<ColProps<OrderSummary>>;

export const OrderCol = Col<OrderSummary>;
/** A column for a field that only the rows of a queue have. */
export const QueueCol = Col<QueueRow>;

export const OrderNumberCol = (props: Props) => (
  <OrderCol
    source="order_number"
    label="订单号"
    render={(order) => <OrderLink order={order} />}
    {...props}
  />
);

export const ProjectCol = () => (
  <OrderCol
    label="项目名称"
    card="title"
    wrapAt={130}
    render={(order) => <ProjectCell order={order} />}
  />
);

/** What every queue of orders starts with. */
export const OrderCols = () => (
  <>
    <OrderNumberCol />
    <ProjectCol />
    <OrderCol
      label="产品类型"
      card="lead"
      render={(order) => <LinesCell lines={order.order_items} />}
    />
  </>
);

export const OrderedByCol = (props: Props) => (
  <OrderCol source="ordered_by" label="下单人" wrapAt={70} {...props} />
);

export const StatusCol = () => (
  <OrderCol label="状态" card="badge" render={(order) => <StatusBadge status={order.status} />} />
);

export const ProgressCol = ({ direction }: { direction: Direction }) => (
  <OrderCol
    label={`${direction}进度`}
    render={(order) => (
      <Stack spacing={0.5} sx={{ maxWidth: { sm: 170 }, whiteSpace: 'normal' }}>
        {order.order_items.map((item) => (
          <StockBar key={item.id} item={item} direction={direction} />
        ))}
      </Stack>
    )}
  />
);

interface DetailsProps {
  id: number;
  newTab?: boolean;
  label?: string;
}

export const DetailsButton = ({ id, newTab, label = '详情' }: DetailsProps) => (
  <Button size="small" component={Link} to={PATHS.order(id)} target={newTab ? '_blank' : undefined}>
    {label}
  </Button>
);

/** The details link, then whatever else the queue offers for the order. */
export const OrderActionsCol = ({
  render,
  newTab,
}: Pick<ColProps<QueueRow>, 'render'> & { newTab?: boolean }) => (
  <ActionsCol<QueueRow>
    render={(order) => (
      <>
        <DetailsButton id={order.id} newTab={newTab} />
        {render?.(order)}
      </>
    )}
  />
);
