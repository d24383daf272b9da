import type { OrderBrief } from '@contract';
import { Figures } from './Figures';

interface Props {
  order: Pick<OrderBrief, 'door_count' | 'total_quantity' | 'total_inbound_quantity'>;
  /** Further figures by label, drawn after the ordered and received totals. */
  more: Record<string, number>;
}

/**
 * An order with a schedule shows only its doors, since a sum of frames and leaves is not a number of
 * doors.
 */
export const OrderFigures = ({ order, more }: Props) => (
  <Figures
    large
    figures={
      order.door_count
        ? { 订单总樘数: order.door_count }
        : { 订单总数: order.total_quantity, 已入库: order.total_inbound_quantity, ...more }
    }
  />
);
