import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import type { OrderSummary, QueueRow } from '@contract';
import { StatusBadge } from '@/domain/orders/badges';
import { LinesCell, OrderLink } from '@/domain/orders/cells';
import { PATHS } from '@/domain/pages/paths';
import { StockBar } from '@/domain/stock/StockBar';
import type { Direction } from '@/domain/stock/StockBar';
import { ActionsCol, Col } from '@/shared/list/Col';
import type { ColProps } from '@/shared/list/Col';
import { useIsPhone } from '@/shared/ui/useIsPhone';
import { ProjectCell } from './ProjectCell';

type Props = Partial<ColProps<OrderSummary>>;

export const OrderCol = Col<OrderSummary>;
/** A column for a field that only the rows of a queue have. */
export const QueueCol = Col<QueueRow>;

export const OrderNumberCol = (props: Props) => (
  <OrderCol
    source="order_number"
    label="订单号"
    card="plain"
    render={(order) => <OrderLink order={order} />}
    {...props}
  />
);

export const ProjectCol = ({ hidesCustomer }: { hidesCustomer?: boolean }) => (
  <OrderCol
    label="项目名称"
    card="title"
    wrapAt={130}
    render={(order) => <ProjectCell order={hidesCustomer ? { ...order, customer: '' } : order} />}
  />
);

/** A bar for each product type and direction. The bars of one type stand side by side. */
function Progress({ order, directions }: { order: OrderSummary; directions: Direction[] }) {
  const isPhone = useIsPhone();
  // A phone's card has no column head to say which way a bar counts.
  const namesDirection = isPhone || directions.length > 1;
  return (
    <div
      style={{
        display: 'grid',
        gridTemplateColumns: isPhone
          ? '1fr 1fr'
          : `repeat(${directions.length}, minmax(136px, 170px))`,
        gap: '4px 12px',
        width: '100%',
        fontWeight: 400,
        whiteSpace: 'normal',
      }}
    >
      {order.order_items.flatMap((item) =>
        directions.map((direction) => (
          <StockBar
            key={`${item.id} ${direction}`}
            {...{ item, direction }}
            label={item.product_type.display_name + (namesDirection ? direction : '')}
          />
        )),
      )}
    </div>
  );
}

/**
 * What every queue of orders starts with. Bars of `progress` name the product types and their
 * quantities, so they replace the plain list.
 */
export const OrderCols = ({
  progress,
  hidesCustomer,
}: {
  progress?: Direction[];
  hidesCustomer?: boolean;
}) => (
  <>
    <OrderNumberCol />
    <ProjectCol hidesCustomer={hidesCustomer} />
    <OrderCol
      label={progress ? `产品类型与${progress.join('、')}进度` : '产品类型'}
      card="lead"
      render={(order) =>
        progress ? (
          <Progress order={order} directions={progress} />
        ) : (
          <LinesCell lines={order.order_items} />
        )
      }
    />
  </>
);

export const OrderedByCol = (props: Props) => (
  <OrderCol source="ordered_by" label="下单人" wrapAt={70} {...props} />
);

export const StatusCol = () => (
  <OrderCol label="状态" card="badge" render={(order) => <StatusBadge status={order.status} />} />
);

interface DetailsProps {
  id: number;
  newTab?: boolean;
}

const DetailsButton = ({ id, newTab }: DetailsProps) => (
  <Button size="small" component={Link} to={PATHS.order(id)} target={newTab ? '_blank' : undefined}>
    详情
  </Button>
);

/** The details link, then whatever else the queue offers for the order. */
export const OrderActionsCol = ({
  render,
  newTab,
}: Pick<ColProps<QueueRow>, 'render'> & { newTab?: boolean }) => (
  <ActionsCol<QueueRow>
    card={render ? 'actions' : 'aside'}
    render={(order) => (
      <>
        <DetailsButton id={order.id} newTab={newTab} />
        {render?.(order)}
      </>
    )}
  />
);
