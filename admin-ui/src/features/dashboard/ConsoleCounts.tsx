import { ADMIN_COUNTS, keysOf } from '@contract';
import type { AdminStats } from '@contract';
import { canOpen } from '@/shared/access';
import { useCurrentUser } from '@/shared/api/currentUser';
import { PATHS } from '@/shared/paths';
import { StatCard } from '@/shared/ui/StatCard';
import { CountCards } from './CountCards';
import { OrderCountCard } from './OrderCountCard';

export function ConsoleCounts({ stats }: { stats: AdminStats | undefined }) {
  const user = useCurrentUser();
  return (
    <CountCards label="全厂统计">
      {keysOf(ADMIN_COUNTS).map((count) => (
        <OrderCountCard key={count} filter={ADMIN_COUNTS[count]} value={stats?.[count]} />
      ))}
      <StatCard
        label="用户总数"
        value={stats?.total_users}
        to={canOpen(user, PATHS.users) ? PATHS.users : undefined}
      />
    </CountCards>
  );
}
