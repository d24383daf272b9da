import type { CountFilter } from '@contract';
import { listLink, PATHS } from '@/shared/paths';
import { StatCard } from '@/shared/ui/StatCard';
import { lookOfCount } from './counts';

interface Props {
  filter: CountFilter & { user_id?: number };
  value: number | undefined;
}

/** A count of orders that opens the list of those very orders. */
export const OrderCountCard = ({ filter, value }: Props) => (
  <StatCard {...lookOfCount(filter)} value={value} to={listLink(PATHS.orders, filter)} />
);
