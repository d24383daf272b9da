import type { ReactNode } from 'react';
import { describeQuantities } from '@contract';
import type { PlanOrder, ProductionPlan } from '@contract';
import { OrderNumberCol, StatusCol } from '@/domain/queues/orderColumns';
import { DialogBody, DialogFrame } from '@/shared/dialogs/DialogFrame';
import { Col } from '@/shared/list/Col';
import { LocalList } from '@/shared/list/LocalList';
import { Table } from '@/shared/list/Table';
import { formatDay } from '@/shared/text/dates';
import { remainingIn } from './plan-figures';

interface Props {
  title: string;
  orders: PlanOrder[];
  /** The product types that count. */
  types: ProductionPlan['product_types'];
  /** Further columns. */
  children?: ReactNode;
}

export function PlanOrdersDialog({ title, orders, types, children }: Props) {
  const left = (of: PlanOrder[]) =>
    describeQuantities(
      types
        .map(({ name, label }) => ({ label, quantity: remainingIn(of, name) }))
        .filter(({ quantity }) => quantity > 0),
    );
  return (
    <DialogFrame
      title={title}
      subtitle={`${orders.length} 个订单，待生产${left(orders)}`}
      width="lg"
    >
      <DialogBody>
        <LocalList rows={orders}>
          <Table label="待生产的订单" empty="没有待生产的订单">
            <OrderNumberCol card="title" />
            <Col source="project_name" label="项目名称" card="lead" wrapAt={120} />
            <Col source="customer" label="客户" wrapAt={120} />
            <Col<PlanOrder> label="交货日期" render={(order) => formatDay(order.due_date)} />
            {children}
            <Col<PlanOrder> label="待生产" wrapAt={120} render={(order) => left([order])} />
            <StatusCol />
            {orders.some(({ hold }) => hold) && <Col source="hold" label="暂停" wrapAt={120} />}
          </Table>
        </LocalList>
      </DialogBody>
    </DialogFrame>
  );
}
