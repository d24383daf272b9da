import type { LateOrder } from '@contract';
import { Col } from '@/shared/list/Col';
import { LocalList } from '@/shared/list/LocalList';
import { Table } from '@/shared/list/Table';
import { OrderNumberCol } from '@/shared/queues/orderColumns';
import { formatDay } from '@/shared/text/dates';
import { Badge } from '@/shared/ui/badges';
import { DEFINITIONS } from './definitions';
import { FigureSection } from './FigureSection';
import { describeWhoIsAwaited, lateFigures } from './monthly-tables';

interface Props {
  title: string;
  orders: LateOrder[];
  today: string;
}

export const LateOrders = ({ title, orders, today }: Props) => (
  <FigureSection
    title={title}
    when={today}
    definitions={[DEFINITIONS.late]}
    figures={lateFigures(orders)}
    isTable
  >
    <LocalList rows={orders}>
      <Table label={title} empty="没有逾期的订单">
        <OrderNumberCol card="title" />
        <Col source="project_name" label="项目名称" card="lead" wrapAt={80} />
        <Col source="customer" label="客户" wrapAt={80} />
        <Col<LateOrder> label="交货日期" render={(order) => formatDay(order.due_date)} />
        <Col<LateOrder>
          label="逾期"
          card="badge"
          render={(order) => <Badge label={`逾期 ${order.days_late} 天`} tone="danger" />}
        />
        <Col source="owed" label="欠货" align="right" />
        <Col<LateOrder>
          label="在等谁"
          wrapAt={100}
          render={(order) =>
            [order.hold, describeWhoIsAwaited(order)].filter(Boolean).join('；') || '-'
          }
        />
      </Table>
    </LocalList>
  </FigureSection>
);
