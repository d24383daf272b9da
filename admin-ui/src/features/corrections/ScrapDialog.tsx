import { Alert } from '@mui/material';
import { overScrapMessage } from '@contract';
import type { Movement } from '@/shared/doors/offer';
import { StockCorrectionDialog } from '@/shared/doors/StockCorrectionDialog';
import type { OrderDialogProps } from '@/shared/orders/orderDialog';
import { StockEffect, takeOff } from '@/shared/stock/StockEffect';

const SCRAP: Movement = {
  kind: 'scrap',
  verb: '报废',
  hint: '最多可报废',
  tooMany: overScrapMessage,
};

export default function ScrapDialog({ order, onClose }: OrderDialogProps) {
  return (
    <StockCorrectionDialog
      order={order}
      onClose={onClose}
      verb="scrap"
      version={order.version}
      movement={SCRAP}
      title="报废"
      color="error"
      success="报废已登记"
      failure="登记报废失败"
      exampleReason="门扇受潮变形"
      effect={(taken) => (
        <>
          <StockEffect
            order={order}
            effects={takeOff(order, 'inbound_quantity', taken)}
            show={['已入库', '待入库', '可出库']}
          />
          <Alert severity="info" role="note">
            报废的产品回到待入库，重做后再入库。报废不能撤销；入库数量填错请用“红冲”。
          </Alert>
        </>
      )}
    />
  );
}
