import { Button, Typography } from '@mui/material';
import { useState } from 'react';
import { obstacleToReversal, reversible, shipmentsInTheWay } from '@contract';
import type { InboundBatch, Order } from '@contract';
import { describeEach, describeOrder } from '@/domain/orders/describe';
import { ObstacleDialog } from '@/domain/orders/ObstacleDialog';
import type { OrderDialogProps } from '@/domain/orders/orderDialog';
import { ShipmentList } from '@/domain/shipments/ShipmentList';
import { useLiveOrder } from '@/domain/stock/useLiveOrder';
import { ReturnButton, WithdrawButton } from './batchButtons';
import { lessInbound, StockCorrectionDialog } from './StockCorrectionDialog';

type Props = OrderDialogProps & { batch: InboundBatch };

const ADVICE = '原记录保留。数量多填了，只红冲多出的部分即可；产品损坏请用“报废”。';

function ReversalForm({ order, batch }: Props) {
  return (
    <StockCorrectionDialog
      order={order}
      batch={batch}
      verb="reverseInbound"
      version={order.version}
      cap={(item) => reversible(batch, item)}
      startsFull
      title="红冲入库批次"
      color="error"
      success="入库批次已红冲"
      failure="红冲失败"
      exampleReason="数量录错，实际入库 10 樘"
      effect={lessInbound(order, ADVICE)}
    />
  );
}

/**
 * If outbound batches have used some of the receipt, this lists them first, and offers to reverse
 * the rest.
 */
export default function ReverseInboundDialog(props: Props) {
  const { order } = useLiveOrder(props.order);
  const batchOf = ({ inbound_batches }: Order) =>
    inbound_batches.find(({ id }) => id === props.batch.id) ?? props.batch;
  const batch = batchOf(order);
  const obstacle = obstacleToReversal(order, batch);
  const free = describeEach(order, (item) => reversible(batch, item));
  const inTheWay = shipmentsInTheWay(order, batch);
  // From the moment the form shows, it keeps the figures and the version that were seen.
  const [seen, setSeen] = useState<Order>();
  const isFormDue = !obstacle || (free !== '' && inTheWay.length === 0);
  if (!seen && isFormDue) setSeen(order);
  if (seen || isFormDue) {
    const shown = seen && seen.version > props.order.version ? seen : props.order;
    return <ReversalForm {...props} order={shown} batch={batchOf(shown)} />;
  }

  return (
    <ObstacleDialog
      subtitle={describeOrder(props.order)}
      title={free ? '不能整批红冲' : '不能红冲'}
      obstacle={
        inTheWay.length > 0 || batch.reversed ? obstacle : '这批货已经报废，没有可红冲的库存'
      }
    >
      {free && (
        <Button variant="outlined" onClick={() => setSeen(order)} sx={{ whiteSpace: 'normal' }}>
          红冲未被占用的部分（{free}）
        </Button>
      )}
      {inTheWay.length > 0 && (
        <>
          <Typography>
            待审批的批次由申请人撤回，已出库的批次由财务登记退货，之后即可整批红冲。
          </Typography>
          <ShipmentList
            label="占用库存的出库批次"
            batches={inTheWay}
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
