import { Alert } from '@mui/material';
import { orderStatusLook, REJECTED_STATUSES } from '@contract';
import type { Order } from '@contract';
import { isPricedSheet } from '@/domain/orders/storedFiles';
import { NoticeList } from '@/shared/ui/NoticeList';
import { isSpreadsheetName } from '@/spreadsheets/orders/merge-orders';

const describe = (order: Order) => `${order.order_number} ${order.project_name}`;

const isStopped = ({ status }: Order) =>
  status === 'cancelled' || REJECTED_STATUSES.includes(status);

interface Props {
  withSheet: Order[];
  withoutSheet: Order[];
  deletedCount: number;
}

/** What the merge is about to do, or which orders stand in its way. */
export function MergePlan({ withSheet, withoutSheet, deletedCount }: Props) {
  if (withoutSheet.length > 0) {
    const priced = withoutSheet.filter((order) => isPricedSheet(order, 'technical_cutting_sheet'));
    return (
      <>
        <NoticeList
          severity="error"
          title="以下订单没有技术下料单，无法合并"
          items={withoutSheet.filter((order) => !priced.includes(order)).map(describe)}
        />
        <NoticeList
          severity="error"
          title="以下订单的技术下料单就是带价格的销售单，无法合并，请技术员更换"
          items={priced.map(describe)}
        />
      </>
    );
  }
  const isSheet = (order: Order) => isSpreadsheetName(order.technical_cutting_sheet_name ?? '');
  const mergeable = withSheet.filter(isSheet);
  return (
    <>
      {deletedCount > 0 && (
        <Alert severity="warning">所选订单中有 {deletedCount} 个已被删除。</Alert>
      )}
      <NoticeList
        severity="warning"
        title="以下订单的技术下料单不是 Excel 表格，将被跳过"
        items={withSheet.filter((order) => !isSheet(order)).map(describe)}
      />
      <NoticeList
        severity="warning"
        title="以下订单未获准生产，请确认是否需要下料"
        items={mergeable
          .filter(isStopped)
          .map((order) => `${describe(order)}（${orderStatusLook(order.status).label}）`)}
      />
      <NoticeList
        severity="warning"
        title="以下订单有变更，技术员尚未复核，技术下料单可能已过时"
        items={mergeable.filter((order) => order.needs_recheck).map(describe)}
      />
      <NoticeList
        severity="info"
        title={`确定合并这 ${mergeable.length} 个订单的技术下料单吗？打印时每个订单另起一页。`}
        items={mergeable.map(describe)}
      />
    </>
  );
}
