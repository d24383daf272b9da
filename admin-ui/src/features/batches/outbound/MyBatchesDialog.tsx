import { Box } from '@mui/material';
import { BatchCols } from '@/domain/queues/batchColumns';
import { Queue } from '@/domain/queues/Queue';
import { SelectCol, SelectionBar } from '@/domain/queues/selection';
import { PrintTicked } from '@/domain/shipments/PrintTruckButton';
import { VehicleCol } from '@/domain/shipments/VehicleCol';
import { DialogFrame } from '@/shared/dialogs/DialogFrame';
import { SUBMISSION_COLUMNS } from './submissionColumns';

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
