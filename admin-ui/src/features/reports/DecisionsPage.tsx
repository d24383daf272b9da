import { APPROVAL_STATUS } from '@contract';
import type { DecisionTotal, OutboundDecision } from '@contract';
import { ApprovalBadge } from '@/domain/orders/badges';
import { LinesCell } from '@/domain/orders/cells';
import { describeLines } from '@/domain/orders/describe';
import { ProjectCell } from '@/domain/queues/ProjectCell';
import { PeriodFilter, ReportFilters } from '@/domain/reports/filters';
import { ReportFrame } from '@/domain/reports/ReportFrame';
import { ReportTable } from '@/domain/reports/ReportTable';
import { PersonCol, TimeCol } from '@/shared/list/cells';
import { Col } from '@/shared/list/Col';
import { ChoiceFilter } from '@/shared/list/filters';
import { Badge } from '@/shared/ui/badges';
import { OrderReference } from './OrderReference';
import { DECISIONS_SHEET } from './report-sheets';
import type { FigureReaders } from './report-sheets';
import { TypeTotals } from './TypeTotals';

const OUTCOMES = {
  approved: APPROVAL_STATUS.approved.label,
  rejected: APPROVAL_STATUS.rejected.label,
};

const TOTALS: FigureReaders<DecisionTotal> = {
  [OUTCOMES.approved]: (total) => total.approved,
  [OUTCOMES.rejected]: (total) => total.rejected,
};

const DecisionCol = Col<OutboundDecision>;

const outcomeOf = (batch: OutboundDecision) => (
  <>
    <ApprovalBadge status={batch.approval_status} />
    {batch.returned_items.map((item) => (
      <div key={item.product_type_name}>
        <Badge label={`已退${describeLines([item])}`} tone="waiting" />
      </div>
    ))}
  </>
);

export default function DecisionsPage() {
  return (
    <ReportFrame
      name="审批记录"
      subtitle="每一次出库审批，按审批日期筛选，最新的排在最前。已通过的数量合计等于收发存的出库。"
      resource="reports/decision-log"
      sheet={DECISIONS_SHEET}
    >
      <ReportFilters search="搜索批次号、订单号或项目">
        <PeriodFilter />
        <ChoiceFilter source="approval_status" label="审批结果" choices={OUTCOMES} />
      </ReportFilters>
      <TypeTotals figures={TOTALS} />
      <ReportTable label="出库审批记录" empty="这段时间没有符合条件的审批记录">
        <DecisionCol source="batch_number" label="批次号" wrapAt={128} />
        <DecisionCol
          label="订单号"
          render={({ order, deleted }) => (
            <OrderReference {...order} tab="batches" deleted={deleted} />
          )}
        />
        <DecisionCol
          label="项目名称"
          card="title"
          wrapAt={110}
          render={({ order }) => <ProjectCell order={order} />}
        />
        <DecisionCol
          label="产品类型"
          card="lead"
          render={(batch) => <LinesCell lines={batch.batch_items} />}
        />
        <PersonCol source="user" label="申请人" />
        <Col label="审批结果" card="badge" render={outcomeOf} />
        <PersonCol source="decided_by" label="审批人" />
        <TimeCol source="decided_at" label="审批时间" />
        <Col source="approval_notes" label="审批意见" wrapAt={100} />
      </ReportTable>
    </ReportFrame>
  );
}
