import { describeQuantities } from '@contract';
import type { PlanOrder, ProductionPlan } from '@contract';
import { DialogBody, DialogFrame } from '@/shared/dialogs/DialogFrame';
import { Col } from '@/shared/list/Col';
import { LocalList } from '@/shared/list/LocalList';
import { Table } from '@/shared/list/Table';
import { OrderNumberCol, StatusCol } from '@/shared/queues/orderColumns';
import { formatDay } from '@/shared/text/dates';
import { withUnit } from '@/shared/text/describe';
import { remainingIn } from './plan-figures';

interface Props {
  title: string;
  orders: PlanOrder[];
  /** Left out, every product type counts. */
  type?: string;

  types: ProductionPlan['product_types'];
}

export function PlanOrdersDialog({ title, orders, type, types }: Props) {
  const rows = orders.filter((order) => remainingIn([order], type) > 0);
  const left = (order: PlanOrder) =>
    describeQuantities(
      types
        .filter(({ name }) => name === (type ?? name))
        .map(({ name, label }) => ({ label, quantity: remainingIn([order], name) }))
        .filter(({ quantity }) => quantity > 0),
    );
  return (
    <DialogFrame
      title={title}
      subtitle={`${rows.length} 个订单，待生产 ${withUnit(remainingIn(rows, type))}`}
      width="lg"
    >
      <DialogBody>
        <LocalList rows={rows}>
          <Table label="待生产的订单" empty="没有待生产的订单">
            <OrderNumberCol card="title" />
            <Col source="project_name" label="项目名称" card="lead" wrapAt={120} />
            <Col source="customer" label="客户" wrapAt={120} />
            <Col<PlanOrder> label="交货日期" render={(order) => formatDay(order.due_date)} />
            <Col<PlanOrder> label="待生产" wrapAt={120} render={left} />
            <StatusCol />
            {rows.some(({ hold }) => hold) && <Col source="hold" label="暂停" wrapAt={120} />}
          </Table>
        </LocalList>
      </DialogBody>
    </DialogFrame>
  );
}
