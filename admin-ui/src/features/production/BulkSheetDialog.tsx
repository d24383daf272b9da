import { obstacleTo, REUSE_NEEDS_RECHECK, reuseProblem } from '@contract';
import type { Order } from '@contract';
import { isPricedSheet, orderFile } from '@/domain/orders/storedFiles';
import { OrderFacts } from '@/domain/queues/ticked/OrderFacts';
import { TICKED_ORDERS } from '@/domain/queues/ticked/sources';
import type { TickedProps, TickedStep } from '@/domain/queues/ticked/step';
import { TickedDialog } from '@/domain/queues/ticked/TickedDialog';
import { FileRow } from '@/shared/preview/FileRow';

function Details({ row: order }: { row: Order }) {
  const sheet = orderFile(order, 'technical_cutting_sheet');
  return (
    <>
      <OrderFacts order={order} notes={{ 订单备注: order.remarks }} />
      {sheet && <FileRow file={sheet} caption="技术下料单" />}
    </>
  );
}

const REUSE_SHEET: TickedStep<Order, 'uploadProductionSheet'> = {
  title: '批量技术下单',
  hint: '沿用各订单的技术下料单作为生产面单，订单转为待生产。要另传生产面单，请逐个上传。',
  source: TICKED_ORDERS,
  verb: 'uploadProductionSheet',
  deed: '下单',
  failure: '技术下单失败',
  Details,
  obstacle: (order) =>
    obstacleTo('uploadProductionSheet', order) ??
    (order.needs_recheck
      ? REUSE_NEEDS_RECHECK
      : reuseProblem('production_sheet', {
          name: order.technical_cutting_sheet_name,
          isPriced: isPricedSheet(order, 'technical_cutting_sheet'),
        })),
  params: ({ id, version }) => ({ id, version, reuse_sheet: true }),
};

export const BulkSheetDialog = (props: TickedProps) => (
  <TickedDialog {...props} step={REUSE_SHEET} />
);
