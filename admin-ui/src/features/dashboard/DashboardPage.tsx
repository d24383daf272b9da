import { Box, Stack } from '@mui/material';
import { ADMIN_COUNTS, can, USER_COUNTS } from '@contract';
import { SHORT_ROWS } from '@/domain/api/workflowLists';
import { isTracker, LongestUnreported } from '@/features/progress';
import { SetupFirst, SetupNotice } from '@/features/setup';
import { TodoList } from '@/features/todos';
import { useCurrentUser } from '@/shared/api/currentUser';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import { displayName } from '@/shared/text/describe';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import { PageHeader } from '@/shared/ui/PageHeader';
import { CountCards } from './CountCards';
import { OVERVIEW_POLL } from './counts';
import { DueNotice } from './DueNotice';
import { QuickActions } from './QuickActions';
import { RecentOrders } from './RecentOrders';
import { TodayFigures } from './TodayFigures';

const RECENT = { limit: 5, ...SHORT_ROWS };

function FactoryCounts() {
  const query = useVerbQuery('getFactoryStats', undefined, OVERVIEW_POLL);
  return (
    <>
      <LoadFailure query={query} whatFailed="获取全厂统计失败" stale={Boolean(query.data)} />
      <CountCards label="全厂订单" showsLabel filters={ADMIN_COUNTS} counts={query.data} />
    </>
  );
}

function Dashboard() {
  const user = useCurrentUser();
  const stats = useVerbQuery('getUserStats', undefined, OVERVIEW_POLL);
  const recent = useVerbQuery('getMyOrders', RECENT, OVERVIEW_POLL);
  const both = {
    error: stats.error ?? recent.error,
    refetch: () => Promise.all([stats.refetch(), recent.refetch()]),
  };
  const hasNoOrders = stats.data?.total_orders === 0;
  const mayCreate = can(user, 'orders.create');
  // A new clerk is invited to create an order. Many admins never create one, so theirs is folded away.
  const invitesFirstOrder = mayCreate && !can(user, 'admin_home.view');
  const ownCounts = (
    <CountCards
      label="我创建的订单"
      showsLabel
      filters={USER_COUNTS}
      counts={stats.data}
      userId={user.id}
    />
  );
  const ownOrders = (recent.data ?? !recent.error) && (
    <RecentOrders orders={recent.data?.results} />
  );
  return (
    <>
      <PageHeader
        title="首页"
        subtitle={`${displayName(user)}，您好。`}
        actions={<QuickActions />}
      />
      <Stack spacing={2}>
        <TodoList />
        <SetupNotice />
        {isTracker(user) && <LongestUnreported />}
        <DueNotice />
        {can(user, 'admin_home.view') && can(user, 'console.view') && <TodayFigures />}
        <LoadFailure
          query={both}
          whatFailed="获取数据失败，请刷新重试"
          stale={Boolean(stats.data && recent.data)}
        />
        {hasNoOrders ? <FactoryCounts /> : !stats.isPending && ownCounts}
        {(!hasNoOrders || invitesFirstOrder) && ownOrders}
        {hasNoOrders && (
          <details>
            <Box component="summary" sx={{ py: 1, color: 'text.secondary', cursor: 'pointer' }}>
              我创建的订单（0）
            </Box>
            <Stack spacing={2}>
              {ownCounts}
              {mayCreate && !invitesFirstOrder && ownOrders}
            </Stack>
          </details>
        )}
      </Stack>
    </>
  );
}

export default function DashboardPage() {
  return (
    <SetupFirst>
      <Dashboard />
    </SetupFirst>
  );
}
