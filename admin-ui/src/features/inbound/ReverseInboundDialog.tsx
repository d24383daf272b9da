import { Alert, Typography } from '@mui/material';
import { useState } from 'react';
import { obstacleToReversal, shipmentsInTheWay } from '@contract';
import type { InboundBatch, Order } from '@contract';
import { ReturnButton, WithdrawButton, ShipmentList } from '@/features/outbound';
import { checkReason, ReasonInput } from '@/shared/form/reasonInputs';
import { ObstacleDialog } from '@/shared/orders/ObstacleDialog';
import { frameFor } from '@/shared/orders/orderDialog';
import type { OrderDialogProps } from '@/shared/orders/orderDialog';
import { BatchFacts } from '@/shared/stock/BatchFacts';
import { StockEffect, takeOff } from '@/shared/stock/StockEffect';
import { useLiveOrder } from '@/shared/stock/useLiveOrder';
import { StepDialog } from '@/shared/orders/StepDialog';

type Props = OrderDialogProps & { batch: InboundBatch };

const ReversalForm = ({ order, batch, onClose }: Props) => (
  <StepDialog
    order={order}
    onClose={onClose}
    batch={batch}
    title="红冲入库批次"
    submitLabel="确认红冲"
    color="error"
    verb="reverseInbound"
    success="入库批次已红冲"
    failure="红冲失败"
    defaultValues={{ reason: '' }}
    check={checkReason(order.version)}
  >
    <BatchFacts batch={batch} />
    <StockEffect
      order={order}
      effects={takeOff(order, 'inbound_quantity', batch.batch_items)}
      show={['已入库', '待入库', '可出库']}
    />
    <Alert severity="info" role="note">
      红冲会冲销整批，原记录保留。如果数量填错，请在红冲后重新入库。
    </Alert>
    <ReasonInput example="数量录错，实际入库 10 樘" />
  </StepDialog>
);

/** Shows what is in the way until that is dealt with, then the form. */
export function ReverseInboundDialog(props: Props) {
  const { order } = useLiveOrder(props.order);
  const batch = order.inbound_batches.find(({ id }) => id === props.batch.id) ?? props.batch;
  const obstacle = obstacleToReversal(order, batch);
  // From the moment the form shows, it keeps the figures and the version that were seen.
  const [seen, setSeen] = useState<Order>();
  if (!seen && !obstacle) setSeen(order);
  if (seen || !obstacle) return <ReversalForm {...props} order={seen ?? order} />;

  return (
    <ObstacleDialog {...frameFor(props)} title="不能红冲" obstacle={obstacle}>
      {!batch.reversed && (
        <>
          <Typography>
            待审批的批次由申请人撤回，已出库的批次由财务登记退货，之后即可红冲。
          </Typography>
          <ShipmentList
            label="占用库存的出库批次"
            batches={shipmentsInTheWay(order, batch)}
            actions={(shipment) => (
              <>
                <WithdrawButton batch={shipment} />
                <ReturnButton order={order} batch={shipment} />
              </>
            )}
          />
        </>
      )}
    </ObstacleDialog>
  );
}
