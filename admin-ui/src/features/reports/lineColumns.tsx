import type { LedgerLine, StockReportLine } from '@contract';
import { Badge } from '@/shared/ui/badges';
import { OrderLink } from '@/shared/list/cells';
import type { Column } from '@/shared/list/DataTable';

type Line = LedgerLine | StockReportLine;

/** A deleted order has no page to lead to. */
const OrderCell = ({ line }: { line: Line }) =>
  'deleted' in line && line.deleted ? (
    <span>
      {line.order_number} <Badge label={line.remark} tone="neutral" />
    </span>
  ) : (
    <OrderLink order={{ id: line.order_id, order_number: line.order_number }} />
  );

/** What every report by order and product type starts with. */
export const LINE_COLUMNS: Column<Line>[] = [
  { label: '订单号', card: 'title', render: (line) => <OrderCell line={line} /> },
  { label: '项目名称', wrapAt: 140, render: (line) => line.project_name },
  { label: '产品类型', card: 'badge', render: (line) => line.product_type_label },
];
