import { obstacleTo } from '@contract';
import type { Order, ProgressInput } from '@contract';
import { DueDate } from '@/domain/orders/DueDate';
import { ProgressMark } from '@/domain/orders/ProgressMark';
import { OrderFacts } from '@/domain/queues/ticked/OrderFacts';
import { TICKED_ORDERS } from '@/domain/queues/ticked/sources';
import type { TickedProps, TickedStep } from '@/domain/queues/ticked/step';
import { TickedDialog } from '@/domain/queues/ticked/TickedDialog';
import { factoryDay } from '@/shared/text/dates';
import { checkProgress, valuesOf } from './progress-values';
import type { ProgressValues } from './progress-values';
import { ProgressInputs } from './ProgressInputs';

const BLANK = valuesOf(null);

const RECORD: TickedStep<Order, 'recordProgress', undefined, ProgressValues, ProgressInput> = {
  title: '批量登记进度',
  hint: '没选、没填的项，各订单保持原样。',
  source: TICKED_ORDERS,
  verb: 'recordProgress',
  deed: '登记',
  failure: '登记进度失败',
  shared: {
    defaultValues: BLANK,
    inputs: <ProgressInputs />,
    check: (values) => checkProgress(values, BLANK, factoryDay()),
  },
  Details: ({ row }) => (
    <>
      <OrderFacts order={row} />
      {row.due_date && <DueDate order={row} prefix="交期" />}
      <ProgressMark progress={row.progress} />
    </>
  ),
  obstacle: (order) => obstacleTo('recordProgress', order),
  params: ({ id }, _, entry) => ({ id, ...entry }),
};

export const BulkProgressDialog = (props: TickedProps) => <TickedDialog {...props} step={RECORD} />;
