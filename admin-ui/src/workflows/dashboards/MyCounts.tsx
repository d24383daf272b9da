import { keysOf, USER_COUNTS } from '@contract';
import type { UserStats } from '@contract';
import { useCurrentUser } from '../../providers/currentUser';
import { CountCards } from './CountCards';
import { OrderCountCard } from './OrderCountCard';

export function MyCounts({ stats }: { stats: UserStats | undefined }) {
  const user = useCurrentUser();
  return (
    <CountCards label="我创建的订单">
      {keysOf(USER_COUNTS).map((count) => (
        <OrderCountCard
          key={count}
          filter={{ ...USER_COUNTS[count], user_id: user.id }}
          value={stats?.[count]}
        />
      ))}
    </CountCards>
  );
}
