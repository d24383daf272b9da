import { UNIT, unitOfSum } from '@contract';
import type { OutboundSummary } from '@contract';
import { LinesCell, OrderLink } from '@/domain/orders/cells';
import { Col } from '@/shared/list/Col';
import { ProjectCell } from './ProjectCell';

export const BatchCol = Col<OutboundSummary>;

/** On an order with a schedule, the product types are parts of the same doors. */
const describeTotal = ({ quantity, order, batch_items }: OutboundSummary) =>
  `${quantity} ${order.door_count ? unitOfSum(batch_items.length) : UNIT}`;

/** What every table of outbound batches starts with. */
export const BatchCols = () => (
  <>
    <BatchCol source="batch_number" label="批次号" wrapAt={128} />
    <BatchCol label="订单号" card="plain" render={(batch) => <OrderLink order={batch.order} />} />
    <BatchCol
      label="项目名称"
      card="title"
      wrapAt={110}
      render={(batch) => <ProjectCell order={batch.order} />}
    />
    <BatchCol
      label="产品类型"
      card="lead"
      render={(batch) => <LinesCell lines={batch.batch_items} />}
    />
    <BatchCol
      label="数量"
      align="right"
      render={(batch) => <strong>{describeTotal(batch)}</strong>}
    />
  </>
);
