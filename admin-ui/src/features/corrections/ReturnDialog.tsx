import { Alert } from '@mui/material';
import { BooleanInput } from 'react-admin';
import { notReturned } from '@contract';
import type { OutboundBatch } from '@contract';
import type { OrderDialogProps } from '@/domain/orders/orderDialog';
import { StockEffect, takeOff } from '@/domain/stock/StockEffect';
import { StockCorrectionDialog } from './StockCorrectionDialog';

export default function ReturnDialog(props: OrderDialogProps & { batch: OutboundBatch }) {
  const { order, batch } = props;

  return (
    <StockCorrectionDialog
      {...props}
      verb="returnOutbound"
      version={batch.version}
      cap={(item) => notReturned(batch, item.product_type.id)}
      title="登记退货"
      success="退货已登记"
      failure="登记退货失败"
      exampleReason="运输中磕碰，客户拒收"
      effect={(taken, scrap) =>
        order.status === 'completed' ? (
          <>
            <StockEffect
              order={order}
              effects={takeOff(order, 'outbound_quantity', taken)}
              show={['已出库', '已核销']}
            />
            <Alert severity="warning" role="note">
              订单已结案，退回的产品将立即核销，不再计入库存。
            </Alert>
          </>
        ) : (
          <>
            <BooleanInput
              source="scrap"
              label="已损坏，退回后直接报废"
              helperText={scrap && '不计入库存，并提醒生产管理员重做。报废不能撤销。'}
            />
            <StockEffect
              order={order}
              effects={takeOff(
                order,
                scrap ? ['outbound_quantity', 'inbound_quantity'] : 'outbound_quantity',
                taken,
              )}
              show={scrap ? ['已出库', '已入库', '待入库'] : ['已出库', '在库', '可出库']}
            />
          </>
        )
      }
    />
  );
}
