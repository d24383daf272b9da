import { Box } from '@mui/material';
import type { OutboundBatch } from '@contract';
import { ApprovalBadge } from '@/shared/ui/badges';
import type { Column } from '@/shared/list/DataTable';
import { DialogFrame } from '@/shared/dialogs/DialogFrame';
import { BatchQueue } from '@/shared/queues/QueuePanel';
import { PrintLink, ResubmitButton, SignedNoteButton, WithdrawButton } from './batchButtons';
import { BATCH_COLUMNS, createdAt } from './batchColumns';

const Actions = ({ batch }: { batch: OutboundBatch }) => (
  <>
    <SignedNoteButton batch={batch} />
    <ResubmitButton batch={batch} />
    <WithdrawButton batch={batch} />
    <PrintLink batch={batch} />
  </>
);

const COLUMNS: Column<OutboundBatch>[] = [
  ...BATCH_COLUMNS,
  createdAt,
  {
    label: '审批状态',
    card: 'badge',
    render: (batch) => <ApprovalBadge status={batch.approval_status} />,
  },
  {
    label: '审批意见',
    wrapAt: 130,
    render: (batch) =>
      batch.withdrawal ? `撤回：${batch.withdrawal.reason}` : batch.approval_notes || '-',
  },
  { label: '操作', card: 'actions', render: (batch) => <Actions batch={batch} /> },
];

export const MyBatchesDialog = ({ onClose }: { onClose: () => void }) => (
  <DialogFrame
    title="我的批次"
    subtitle="被拒绝的批次可以修改后重新提交，不再需要的可以撤回。"
    width="lg"
    onClose={onClose}
  >
    <Box sx={{ overflowY: 'auto' }}>
      <BatchQueue
        label="我的出库批次"
        source={{ list: 'my' }}
        columns={COLUMNS}
        empty="您还没有提交过出库批次"
        whatFailed="获取我的批次失败"
      />
    </Box>
  </DialogFrame>
);
