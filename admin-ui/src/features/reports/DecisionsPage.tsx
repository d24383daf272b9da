import { APPROVAL_STATUS } from '@contract';
import type { OutboundBatch } from '@contract';
import { ApprovalBadge, Badge } from '@/shared/ui/badges';
import { PersonCell, TimeCell } from '@/shared/list/cells';
import type { Column } from '@/shared/list/DataTable';
import { withUnit } from '@/shared/text/describe';
import { useVerb } from '@/shared/api/verbs';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import { BATCH_COLUMNS } from '@/features/outbound';
import { Choice, FilterBar, PeriodFilter, usePeriod } from './filters';
import { DECISIONS_SHEET } from './report-sheets';
import { ReportExport } from './ReportExport';
import { ReportFrame } from './ReportFrame';
import { ReportTable } from './ReportTable';
import { useReportFilter } from './useReportFilter';

const OUTCOMES = {
  approved: APPROVAL_STATUS.approved.label,
  rejected: APPROVAL_STATUS.rejected.label,
};

const Outcome = ({ batch }: { batch: OutboundBatch }) => (
  <>
    <ApprovalBadge status={batch.approval_status} />
    {batch.returned_quantity > 0 && (
      <div>
        <Badge label={`已退 ${withUnit(batch.returned_quantity)}`} tone="waiting" />
      </div>
    )}
  </>
);

const COLUMNS: Column<OutboundBatch>[] = [
  ...BATCH_COLUMNS,
  { label: '申请人', render: (batch) => <PersonCell person={batch.user} /> },
  { label: '审批结果', card: 'badge', render: (batch) => <Outcome batch={batch} /> },
  { label: '审批人', render: (batch) => <PersonCell person={batch.decided_by} /> },
  { label: '审批时间', render: (batch) => <TimeCell at={batch.decided_at} /> },
  { label: '审批意见', wrapAt: 100, render: (batch) => batch.approval_notes || '-' },
];

export default function DecisionsPage() {
  const period = usePeriod();
  const query = useVerbQuery('getDecisions', useReportFilter().params, { keepPrevious: true });
  const read = useVerb('getDecisions');
  return (
    <ReportFrame
      name="审批记录"
      subtitle="已通过或已拒绝的出库批次，按审批日期筛选，最新的排在最前。"
      exportButton={<ReportExport read={read} sheet={DECISIONS_SHEET} period={period} />}
    >
      <FilterBar search="搜索批次号、订单号或项目">
        <PeriodFilter />
        <Choice name="approval_status" label="审批结果" choices={OUTCOMES} />
      </FilterBar>
      <ReportTable
        label="出库审批记录"
        columns={COLUMNS}
        query={query}
        empty="这段时间没有符合条件的审批记录"
      />
    </ReportFrame>
  );
}
