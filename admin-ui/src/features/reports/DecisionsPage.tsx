import { APPROVAL_STATUS } from '@contract';
import type { OutboundDecision } from '@contract';
import { PersonCol, TimeCol } from '@/shared/list/cells';
import { Col } from '@/shared/list/Col';
import { ChoiceFilter } from '@/shared/list/filters';
import { BatchCols } from '@/shared/queues/batchColumns';
import { withUnit } from '@/shared/text/describe';
import { ApprovalBadge, Badge } from '@/shared/ui/badges';
import { PeriodFilter, ReportFilters } from './filters';
import { DECISIONS_SHEET } from './report-sheets';
import { ReportFrame } from './ReportFrame';
import { ReportTable } from './ReportTable';

const OUTCOMES = {
  approved: APPROVAL_STATUS.approved.label,
  rejected: APPROVAL_STATUS.rejected.label,
};

const outcomeOf = (batch: OutboundDecision) => (
  <>
    <ApprovalBadge status={batch.approval_status} />
    {batch.returned_quantity > 0 && (
      <div>
        <Badge label={`已退 ${withUnit(batch.returned_quantity)}`} tone="waiting" />
      </div>
    )}
    {batch.deleted && (
      <div>
        <Badge label="订单已删除" tone="neutral" />
      </div>
    )}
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
      <ReportTable label="出库审批记录" empty="这段时间没有符合条件的审批记录">
        <BatchCols />
        <PersonCol source="user" label="申请人" />
        <Col label="审批结果" card="badge" render={outcomeOf} />
        <PersonCol source="decided_by" label="审批人" />
        <TimeCol source="decided_at" label="审批时间" />
        <Col source="approval_notes" label="审批意见" wrapAt={100} />
      </ReportTable>
    </ReportFrame>
  );
}
