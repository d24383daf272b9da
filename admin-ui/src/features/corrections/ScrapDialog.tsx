import type { OrderDialogProps } from '@/domain/orders/orderDialog';
import { lessInbound, StockCorrectionDialog } from './StockCorrectionDialog';

const ADVICE = '报废的产品回到待入库，重做后再入库。报废不能撤销；入库数量填错请用“红冲”。';

export default function ScrapDialog({ order }: OrderDialogProps) {
  return (
    <StockCorrectionDialog
      order={order}
      verb="scrap"
      version={order.version}

      title="报废"
      color="error"
      success="报废已登记"
      failure="登记报废失败"
      exampleReason="门扇受潮变形"
      effect={lessInbound(order, ADVICE)}
    />
  );
}
