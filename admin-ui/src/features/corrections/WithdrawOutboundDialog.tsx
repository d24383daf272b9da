import { Alert } from '@mui/material';
import type { Order } from '@contract';
import type { BatchDialogProps } from '@/domain/orders/orderDialog';
import { checkReason, ReasonInput } from '@/domain/orders/reasonInputs';
import { StepDialog } from '@/domain/orders/StepDialog';
import { BatchFacts } from '@/domain/stock/BatchFacts';
import { StockEffect, takeOff } from '@/domain/stock/StockEffect';
import { WithOrder } from '@/domain/stock/WithOrder';

const heldBy = (order: Order, batchId: number) =>
  order.outbound_batches.find(
    ({ id, approval_status }) => id === batchId && approval_status === 'pending',
  )?.batch_items ?? [];

export function WithdrawOutboundDialog({ batch }: BatchDialogProps) {
  const isPending = batch.approval_status === 'pending';
  return (
    <StepDialog
      title="撤回出库申请"
      order={batch.order}
      batch={batch}
      submitLabel="确认撤回"
      verb="withdrawOutbound"
      success="出库申请已撤回"
      failure="撤回出库申请失败"
      defaultValues={{ reason: '' }}
      check={checkReason(batch.version)}
    >
      <BatchFacts batch={batch} />
      {isPending && (
        <WithOrder id={batch.order_id}>
          {(order) => (
            <StockEffect
              order={order}
              effects={takeOff(order, 'reserved_quantity', heldBy(order, batch.id))}
              show={['在库', '审批占用', '可出库']}
            />
          )}
        </WithOrder>
      )}
      <Alert severity="info" role="note">
        {!isPending && '被拒绝的批次不占用库存，撤回后库存不变。'}
        撤回的批次保留在记录中，不能再提交；如需出库，请新建批次。
      </Alert>
      <ReasonInput example="客户推迟提货" />
    </StepDialog>
  );
}
