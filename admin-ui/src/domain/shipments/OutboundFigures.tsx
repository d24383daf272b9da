import { isFinal } from '@contract';
import type { OrderBrief } from '@contract';
import { Figures } from '@/domain/stock/Figures';

/**
 * An order with a schedule shows figures for each type, since a sum of frames and leaves is not a
 * number of doors.
 */
export const OutboundFigures = ({ order }: { order: OrderBrief }) => (
  <Figures
    large
    figures={
      order.door_count
        ? { 订单总樘数: order.door_count }
        : {
            订单总数: order.total_quantity,
            已入库: order.total_inbound_quantity,
            已出库: order.total_outbound_quantity,
            [isFinal(order) ? '已核销' : '待出库']: order.remaining_outbound_quantity,
          }
    }
  />
);
