import type { OutboundSummary } from '@contract';
import { ApprovalBadge } from '@/domain/orders/badges';
import { BatchCol } from '@/domain/queues/batchColumns';
import { WithdrawButton } from '@/features/corrections';
import { TimeCol } from '@/shared/list/cells';
import { ActionsCol } from '@/shared/list/Col';
import { PrintLink, ResubmitButton, SignedNoteButton } from './batchButtons';

const actionsOf = (batch: OutboundSummary) => (
  <>
    <SignedNoteButton batch={batch} />
    <ResubmitButton batch={batch} />
    <WithdrawButton batch={batch} />
    <PrintLink batch={batch} />
  </>
);

const verdictOf = (batch: OutboundSummary) =>
  batch.withdrawal ? `撤回：${batch.withdrawal.reason}` : batch.approval_notes || '-';

export const SUBMISSION_COLUMNS = (
  <>
    <TimeCol source="created_at" label="创建时间" />
    <BatchCol
      label="审批状态"
      card="badge"
      render={(batch) => <ApprovalBadge status={batch.approval_status} />}
    />
    <BatchCol label="审批意见" wrapAt={130} render={verdictOf} />
    <ActionsCol render={actionsOf} />
  </>
);
