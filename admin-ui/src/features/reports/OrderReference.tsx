import type { OrderTab } from '@contract';
import { OrderLink } from '@/domain/orders/cells';
import { Badge } from '@/shared/ui/badges';

interface Props {
  id: number;
  order_number: string;
  deleted?: boolean;
  tab?: OrderTab;
}

/** Reports still show a deleted order, which has no page to lead to. */
export const OrderReference = ({ id, order_number, deleted, tab }: Props) =>
  deleted ? (
    <span>
      {order_number} <Badge label="已删除" tone="neutral" />
    </span>
  ) : (
    <OrderLink order={{ id, order_number }} tab={tab} />
  );
