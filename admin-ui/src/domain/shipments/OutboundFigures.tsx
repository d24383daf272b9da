import { isFinal } from '@contract';
import type { OrderBrief } from '@contract';
import { OrderFigures } from '@/domain/stock/OrderFigures';

export const OutboundFigures = ({ order }: { order: OrderBrief }) => (
  <OrderFigures
    order={order}
    more={{
      已出库: order.total_outbound_quantity,
      [isFinal(order) ? '已核销' : '待出库']: order.remaining_outbound_quantity,
    }}
  />
);
