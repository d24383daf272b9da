import { Box, Typography } from '@mui/material';
import { useListContext } from 'react-admin';
import { describeQuantities, groupedYuan } from '@contract';
import type { CountedOrder, MonthlyOrders, MonthlyOrdersQuery } from '@contract';
import { DialogFrame } from '@/shared/dialogs/DialogFrame';
import { Col } from '@/shared/list/Col';
import { ServerList } from '@/shared/list/List';
import { Table } from '@/shared/list/Table';
import { formatDay } from '@/shared/text/dates';
import { Badge } from '@/shared/ui/badges';
import { FigureButton } from '../FigureButton';
import { OrderReference } from '../OrderReference';

/** Which orders a figure counts. */
export interface Counting {
  title: string;
  filter: Pick<
    MonthlyOrdersQuery,
    'figure' | 'month' | 'day' | 'product_type_name' | 'customer_id'
  >;
}

const OrderCol = Col<CountedOrder>;

const describeShare = ({ quantities, amount }: MonthlyOrders['totals']) =>
  amount ? `${groupedYuan(amount)} 元` : describeQuantities(quantities ?? []);

const verdictOf = ({ on_time }: CountedOrder) =>
  on_time ? <Badge label="按期" tone="success" /> : <Badge label="未按期" tone="danger" />;

function CountedOrders() {
  const list = useListContext<CountedOrder>();
  const answer = list.meta as Pick<MonthlyOrders, 'totals'> | undefined;
  const total = answer && describeShare(answer.totals);
  const unallocated = answer?.totals.unallocated ?? '0.00';
  const remark = unallocated !== '0.00' && `，其中 ${groupedYuan(unallocated)} 元没有分到订单`;
  // Every row has the same fields, which depend on the figure.
  const [first] = list.data ?? [];
  return (
    <Box tabIndex={0} sx={{ overflowY: 'auto' }}>
      {(first ?? remark) && (
        <Typography sx={{ px: 2, py: 1.5, fontWeight: 600 }}>
          {list.total} 个订单{total && `，合计：${total}`}
          {remark}
        </Typography>
      )}
      <Table label="计入的订单" empty="没有计入的订单" keepsRows>
        <OrderCol label="订单号" card="title" render={(order) => <OrderReference {...order} />} />
        <OrderCol source="project_name" label="项目名称" card="lead" wrapAt={120} />
        <OrderCol source="customer" label="客户" wrapAt={120} />
        {first?.quantities && <OrderCol label="数量" wrapAt={140} render={describeShare} />}
        {first?.amount && <OrderCol label="金额" align="right" render={describeShare} />}
        {first?.days !== undefined && <OrderCol source="days" label="用时（天）" align="right" />}
        {first?.promised_date && (
          <OrderCol label="承诺交期" render={(order) => formatDay(order.promised_date ?? null)} />
        )}
        {first?.promised_date && <OrderCol label="交付" card="badge" render={verdictOf} />}
      </Table>
    </Box>
  );
}

export const CountedOrdersDialog = ({ title, filter }: Counting) => (
  <DialogFrame
    title={title}
    subtitle={filter.day ? formatDay(filter.day) : filter.month}
    width="md"
  >
    <ServerList resource="reports/monthly/orders" filter={filter} disableSyncWithLocation>
      <CountedOrders />
    </ServerList>
  </DialogFrame>
);

/** A figure of the monthly report, which opens the orders that it counts. */
export const OpeningFigure = ({
  counting,
  text,
}: {
  counting: Counting;
  text: string | number;
}) => (
  <FigureButton
    aria-label={`${counting.filter.month} ${counting.title} ${text}`}
    dialog={<CountedOrdersDialog {...counting} />}
  >
    {text}
  </FigureButton>
);
