import { Typography } from '@mui/material';
import { ORDER_TYPE_LABELS } from '@contract';
import type { OrderSummary } from '@contract';
import { SHORT_ROWS } from '@/domain/api/workflowLists';
import { customerBeside, describeLines, headlineCount, withUnit } from '@/domain/orders/describe';
import { DueDate } from '@/domain/orders/DueDate';
import { HoldMark } from '@/domain/orders/HoldNotice';
import { ProgressMark } from '@/domain/orders/ProgressMark';
import { OrderCol, OrderedByCol, OrderNumberCol, StatusCol } from '@/domain/queues/orderColumns';
import { SelectCol, SelectionBar } from '@/domain/queues/selection';
import { PersonCol, TimeCol } from '@/shared/list/cells';
import { ActionsCol } from '@/shared/list/Col';
import { List, NEWEST_FIRST } from '@/shared/list/List';
import { Table } from '@/shared/list/Table';
import { Badge } from '@/shared/ui/badges';
import { useIsPhone } from '@/shared/ui/useIsPhone';
import { MergeSheetsButton } from '../merge/MergeSheetsButton';
import { ExportOrdersButton } from './ExportOrdersButton';
import { ManyResultsNotice, NoMatches } from './notices';
import { OrderRowActions } from './OrderRowActions';
import { SearchBar, WhoseOrders } from './SearchBar';

const projectOf = (order: OrderSummary) => (
  <div>
    {order.project_name} {order.imported && <Badge label="导入订单" tone="neutral" />}
    <Typography
      variant="caption"
      component="div"
      color="textSecondary"
      sx={{ display: 'flex', flexWrap: 'wrap', columnGap: 1.25, fontWeight: 400 }}
    >
      {customerBeside(order) && <span>{order.customer}</span>}
      <span>{ORDER_TYPE_LABELS[order.order_type]}</span>
      {order.order_items.map((item) => (
        <span key={item.id}>{describeLines([item])}</span>
      ))}
    </Typography>
    <ProgressMark progress={order.progress} />
    <HoldMark hold={order.hold} />
  </div>
);

export default function OrderListPage() {
  const isPhone = useIsPhone();
  return (
    <List
      sort={NEWEST_FIRST}
      filter={SHORT_ROWS}
      capsTotal
      title="订单列表"
      actions={
        <>
          {isPhone ? <WhoseOrders /> : <MergeSheetsButton />}
          <ExportOrdersButton />
        </>
      }
      filters={<SearchBar />}
      footer={<SelectionBar>{isPhone && <MergeSheetsButton variant="contained" />}</SelectionBar>}
    >
      <ManyResultsNotice />
      <Table label="订单列表" empty={<NoMatches />} whatFailed="获取订单失败">
        <SelectCol />
        <OrderNumberCol sortable />
        <OrderCol
          source="project_name"
          label="项目名称"
          sortable
          card="title"
          wrapAt={160}
          render={projectOf}
        />
        <OrderCol
          source="total_quantity"
          label="总数量"
          card="hidden"
          sortable
          render={(order) => withUnit(headlineCount(order))}
        />
        <OrderedByCol sortable card="hidden" />
        <PersonCol source="user" label="创建人" card="hidden" />
        <StatusCol />
        <OrderCol
          source="due_date"
          label="交货日期"
          card="plain"
          sortable
          render={(order) =>
            isPhone ? (
              order.due_date && <DueDate order={order} prefix="交期" />
            ) : (
              <DueDate order={order} />
            )
          }
        />
        <TimeCol source="created_at" label="创建时间" sortable card="hidden" />
        <ActionsCol<OrderSummary>
          card="aside"
          render={(order) => <OrderRowActions order={order} />}
        />
      </Table>
    </List>
  );
}
