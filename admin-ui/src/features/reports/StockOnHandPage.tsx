import type { StockReportLine } from '@contract';
import { ProductTypeChoice, ReportFilters } from '@/domain/reports/filters';
import { ReportFrame } from '@/domain/reports/ReportFrame';
import { ReportTable } from '@/domain/reports/ReportTable';
import { Col } from '@/shared/list/Col';
import { ChoiceFilter } from '@/shared/list/filters';
import { formatDay } from '@/shared/text/dates';
import { Badge } from '@/shared/ui/badges';
import { LineCols } from './lineColumns';
import { STOCK_FIGURES, STOCK_SHEET } from './report-sheets';
import { TypeTotals } from './TypeTotals';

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

const LineCol = Col<StockReportLine>;

export default function StockOnHandPage() {
  return (
    <ReportFrame
      name="库存与欠货"
      subtitle="欠货 = 订单数量 − 已出库，含未开工的订单。停滞天数取库龄和距上次发货中较长的，最久的排在最前。"
      resource="reports/stock-on-hand"
      sheet={STOCK_SHEET}
    >
      <ReportFilters search="搜索订单号或项目">
        <ChoiceFilter
          source="show"
          label="范围"
          any="全部欠货"
          choices={{ started: '只看已开工', on_hand: '只看有库存' }}
        />
        <ChoiceFilter source="min_idle_days" label="停滞天数" any="不限" choices={IDLE_CHOICES} />
        <ProductTypeChoice />
      </ReportFilters>
      <TypeTotals figures={STOCK_FIGURES} />
      <ReportTable label="库存与欠货" empty="没有符合条件的库存或欠货">
        <LineCols figures={STOCK_FIGURES} />
        <LineCol
          label="库龄"
          align="right"
          render={(line) => <Days days={line.age_days} none={line.started ? '-' : '未开工'} />}
        />
        <LineCol
          label="距上次发货"
          align="right"
          render={(line) => <Days days={line.days_since_shipment} none="未发过" />}
        />
        <LineCol label="交货日期" render={(line) => formatDay(line.due_date)} />
      </ReportTable>
    </ReportFrame>
  );
}
