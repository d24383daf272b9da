import { Typography } from '@mui/material';
import { keysOf, USER_COUNTS } from '@contract';
import type { UserStats } from '@contract';
import { useCurrentUser } from '@/shared/api/currentUser';
import { CountCards } from './CountCards';
import { OrderCountCard } from './OrderCountCard';

const TITLE = '我创建的订单';

export function MyCounts({ stats }: { stats: UserStats | undefined }) {
  const user = useCurrentUser();
  return (
    <CountCards label={TITLE}>
      <Typography variant="h2" sx={{ gridColumn: '1 / -1' }}>
        {TITLE}
      </Typography>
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
