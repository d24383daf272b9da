import { Typography } from '@mui/material';
import { ADMIN_COUNTS, keysOf } from '@contract';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import { CountCards } from './CountCards';
import { OVERVIEW_POLL } from './counts';
import { OrderCountCard } from './OrderCountCard';

const TITLE = '全厂订单';

export function FactoryCounts() {
  const query = useVerbQuery('getFactoryStats', undefined, OVERVIEW_POLL);
  return (
    <>
      <LoadFailure query={query} whatFailed="获取全厂统计失败" stale={Boolean(query.data)} />
      <CountCards label={TITLE}>
        <Typography variant="h2" sx={{ gridColumn: '1 / -1' }}>
          {TITLE}
        </Typography>
        {keysOf(ADMIN_COUNTS).map((count) => (
          <OrderCountCard key={count} filter={ADMIN_COUNTS[count]} value={query.data?.[count]} />
        ))}
      </CountCards>
    </>
  );
}
