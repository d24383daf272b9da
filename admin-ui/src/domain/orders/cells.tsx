import { Link } from 'react-router-dom';
import type { OrderTab } from '@contract';
import { PATHS } from '@/domain/pages/paths';
import { ROW_LINK } from '@/shared/theme/theme';
import { useIsPhone } from '@/shared/ui/useIsPhone';
import { describeLines } from './describe';
import type { ProductQuantity } from './describe';

/** A product line does not wrap, unless its type's name is long. */
export function LinesCell({ lines }: { lines: readonly ProductQuantity[] }) {
  const maxWidth = useIsPhone() ? '100%' : 140;
  return lines.map((line) => (
    <div
      key={line.product_type.id}
      style={{ width: 'max-content', maxWidth, whiteSpace: 'normal' }}
    >
      {describeLines([line])}
    </div>
  ));
}

interface LinkProps {
  order: { id: number; order_number: string };
  tab?: OrderTab;
}

export const OrderLink = ({ order, tab }: LinkProps) => (
  <Link className={ROW_LINK} to={PATHS.order(order.id, tab)} style={{ fontWeight: 500 }}>
    {order.order_number}
  </Link>
);
