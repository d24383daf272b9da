import { Box, Stack, Typography } from '@mui/material';
import { describeQuantities } from '@contract';
import type { LateOrder, MonthlyReport } from '@contract';
import { OrderNumberCol } from '@/domain/queues/orderColumns';
import { Col } from '@/shared/list/Col';
import { LocalList } from '@/shared/list/LocalList';
import { Table } from '@/shared/list/Table';
import { formatDay } from '@/shared/text/dates';
import { Badge } from '@/shared/ui/badges';
import { DEFINITIONS } from './definitions';
import { FigureSection } from './FigureSection';
import { describeWhoIsAwaited, lateFigures } from './monthly-tables';

const owedBy = (order: LateOrder) => describeQuantities(order.owed_by_type);
const obstacleOf = (order: LateOrder) =>
  [order.hold, describeWhoIsAwaited(order)].filter(Boolean).join('；') || '-';

const paperStyle = {
  display: 'none',
  displayPrint: 'table',
  width: '100%',
  borderCollapse: 'collapse',
  fontSize: '9pt',
  '& tr': { breakInside: 'avoid' },
  '& th, & td': { p: '1mm 1.5mm', borderBottom: '1px solid #999', textAlign: 'left' },
  '& th, & td:nth-of-type(1), & td:nth-of-type(3)': { whiteSpace: 'nowrap' },
  '& td:nth-of-type(2)': { width: '28%' },
};

/** The screen's table has pages, and is cards on a phone. Paper gets every row. */
const OnPaper = ({ orders }: { orders: LateOrder[] }) => (
  <Box component="table" sx={paperStyle}>
    <thead>
      <tr>
        {['订单号', '项目和客户', '交货日期', '欠货', '在等谁'].map((heading) => (
          <th key={heading}>{heading}</th>
        ))}
      </tr>
    </thead>
    <tbody>
      {orders.map((order) => (
        <tr key={order.id}>
          <td>{order.order_number}</td>
          <td>
            {order.project_name}
            <div>{order.customer}</div>
          </td>
          <td>
            {formatDay(order.due_date)}
            <div>逾期 {order.days_late} 天</div>
          </td>
          <td>{owedBy(order)}</td>
          <td>{obstacleOf(order)}</td>
        </tr>
      ))}
    </tbody>
  </Box>
);

const OnScreen = ({ title, orders }: { title: string; orders: LateOrder[] }) => (
  <Box sx={{ displayPrint: 'none' }}>
    <LocalList rows={orders}>
      <Table label={title} empty={null}>
        <OrderNumberCol card="title" />
        <Col source="project_name" label="项目名称" card="lead" wrapAt={80} />
        <Col source="customer" label="客户" wrapAt={80} />
        <Col<LateOrder> label="交货日期" render={(order) => formatDay(order.due_date)} />
        <Col<LateOrder>
          label="逾期"
          card="badge"
          render={(order) => <Badge label={`逾期 ${order.days_late} 天`} tone="danger" />}
        />
        <Col label="欠货" wrapAt={100} render={owedBy} />
        <Col label="在等谁" wrapAt={100} render={obstacleOf} />
      </Table>
    </LocalList>
  </Box>
);

interface ListProps {
  title: string;
  summary?: string;
  orders: LateOrder[];
  today: string;
}

const LateList = ({ title, summary, orders, today }: ListProps) => (
  <FigureSection
    title={title}
    when={today}
    definitions={[DEFINITIONS.late]}
    figures={lateFigures(orders)}
    isTable
  >
    {summary && <Typography>{summary}</Typography>}
    {orders.length > 0 && <OnScreen title={title} orders={orders} />}
    {orders.length > 0 && <OnPaper orders={orders} />}
  </FigureSection>
);

/** The summary counts held orders too, as the home page and the order list do. */
function summaryOf(moving: number, held: number): string {
  if (moving + held === 0) return '没有逾期的订单。';
  const which = moving > 0 ? `其中 ${held} 个` : '都';
  return `共 ${moving + held} 个订单逾期${held > 0 ? `，${which}在暂停中，另列在下面` : ''}。`;
}

/** A long list runs on over pages, where the other sections stay whole. */
const runsOn = {
  '@media print': { display: 'block', '&& section': { breakInside: 'auto', overflow: 'visible' } },
};

export const LateOrders = ({
  report: { today, late_orders, held_late_orders },
}: {
  report: MonthlyReport;
}) => (
  <Stack spacing={2} sx={runsOn}>
    <LateList
      title="截至今天的逾期订单"
      summary={summaryOf(late_orders.length, held_late_orders.length)}
      orders={late_orders}
      today={today}
    />
    {held_late_orders.length > 0 && (
      <LateList title="暂停中的逾期订单" orders={held_late_orders} today={today} />
    )}
  </Stack>
);
