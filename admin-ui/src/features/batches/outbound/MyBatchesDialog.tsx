import { Box } from '@mui/material';
import type { OutboundSummary } from '@contract';
import { ApprovalBadge } from '@/domain/orders/badges';
import { BatchCol, BatchCols } from '@/domain/queues/batchColumns';
import { Queue } from '@/domain/queues/Queue';
import { SelectCol, SelectionBar } from '@/domain/queues/selection';
import { PrintTicked } from '@/domain/shipments/PrintTruckButton';
import { VehicleCol } from '@/domain/shipments/VehicleCol';
import { WithdrawButton } from '@/features/corrections';
import { DialogFrame } from '@/shared/dialogs/DialogFrame';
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

export const MyBatchesDialog = () => (
  <DialogFrame
    title="我的批次"
    subtitle="被拒绝的批次可以修改后重新提交，或撤回。勾选几批，可以一起打印。"
    width="lg"
  >
    <Box sx={{ overflowY: 'auto' }}>
      <Queue
        label="我的出库批次"
        resource="orders/outbound-batches/my"
        searchLabel="搜索批次或订单"
        empty="您还没有提交过出库批次"
        whatFailed="获取我的批次失败"
        footer={
          <SelectionBar>
            <PrintTicked variant="contained" />
          </SelectionBar>
        }
      >
        <SelectCol />
        <BatchCols />
        <VehicleCol />
        {SUBMISSION_COLUMNS}
      </Queue>
    </Box>
  </DialogFrame>
);
