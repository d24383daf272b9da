import type { StockReportLine } from '@contract';
import { Badge } from '@/shared/ui/badges';
import type { Column } from '@/shared/list/DataTable';
import { formatDay } from '@/shared/text/dates';
import { useVerb } from '@/shared/api/verbs';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import { Choice, FilterBar, ProductTypeChoice } from './filters';
import { LINE_COLUMNS } from './lineColumns';
import { STOCK_FIGURES, STOCK_SHEET } from './report-sheets';
import { ReportExport } from './ReportExport';
import { ReportFrame } from './ReportFrame';
import { ReportTable, useFigureColumns } from './ReportTable';
import { useReportFilter } from './useReportFilter';

const LONG_DAYS = 30;
const TOO_LONG_DAYS = 90;

const IDLE_CHOICES = Object.fromEntries(
  [LONG_DAYS, 60, TOO_LONG_DAYS, 180, 365].map((days) => [days, `${days} 天及以上`]),
);

function Days({ days, none }: { days: number | null; none: string }) {
  if (days === null) return none;
  const label = `${days} 天`;
  if (days < LONG_DAYS) return label;
  return <Badge label={label} tone={days < TOO_LONG_DAYS ? 'waiting' : 'danger'} />;
}

const WAITS: Column<StockReportLine>[] = [
  { label: '库龄', align: 'right', render: (line) => <Days days={line.age_days} none="-" /> },
  {
    label: '距上次发货',
    align: 'right',
    render: (line) => <Days days={line.days_since_shipment} none="未发过" />,
  },
  { label: '交货日期', render: (line) => formatDay(line.due_date) },
];

export default function StockOnHandPage() {
  const query = useVerbQuery('getStockOnHand', useReportFilter().params, { keepPrevious: true });
  const read = useVerb('getStockOnHand');
  return (
    <ReportFrame
      name="库存与欠货"
      subtitle="欠货 = 订单数量 − 已出库。停滞天数取库龄和距上次发货中较长的，最久的排在最前。"
      exportButton={<ReportExport read={read} sheet={STOCK_SHEET} />}
    >
      <FilterBar search="搜索订单号或项目">
        <Choice name="show" label="范围" any="全部欠货" choices={{ on_hand: '只看有库存' }} />
        <Choice name="min_idle_days" label="停滞天数" any="不限" choices={IDLE_CHOICES} />
        <ProductTypeChoice />
      </FilterBar>
      <ReportTable
        label="库存与欠货"
        columns={[...LINE_COLUMNS, ...useFigureColumns(STOCK_FIGURES), ...WAITS]}
        query={query}
        empty="没有符合条件的库存或欠货"
      />
    </ReportFrame>
  );
}
