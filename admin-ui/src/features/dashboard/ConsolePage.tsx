import { Stack } from '@mui/material';
import { useState } from 'react';
import { ADMIN_COUNTS } from '@contract';
import { useCanOpen } from '@/domain/pages/PagesContext';
import { PATHS } from '@/domain/pages/paths';
import { SetupNotice, ShowSetupButton, useSetup } from '@/features/setup';
import { UpkeepNotices } from '@/features/upkeep';
import { useCurrentUser } from '@/shared/api/currentUser';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import { RefreshButton } from '@/shared/list/RefreshButton';
import { formatDateTime } from '@/shared/text/dates';
import { displayName } from '@/shared/text/describe';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import { PageHeader } from '@/shared/ui/PageHeader';
import { StatCard } from '@/shared/ui/StatCard';
import { ConsoleGuide } from './ConsoleGuide';
import { ConsoleLinks } from './ConsoleLinks';
import { CountCards } from './CountCards';
import { OVERVIEW_POLL } from './counts';
import { StatusDistribution } from './StatusDistribution';

export default function ConsolePage() {
  const user = useCurrentUser();
  const canOpen = useCanOpen();
  const query = useVerbQuery('getAdminStats', undefined, OVERVIEW_POLL);
  const { data: stats, error } = query;
  const hasChecklist = Boolean(useSetup().data?.checklist);
  const [dismissed, setDismissed] = useState<unknown>();

  return (
    <>
      <PageHeader
        title="管理面板"
        subtitle={
          <>
            欢迎，{displayName(user)}（{user.role_display_names.join('、')}）。
            {stats && `数据更新于 ${formatDateTime(stats.last_updated)}，每 30 秒自动刷新。`}
          </>
        }
        actions={
          <>
            <ShowSetupButton />
            <RefreshButton />
          </>
        }
      />
      <Stack spacing={2}>
        {error !== dismissed && (
          <LoadFailure
            query={query}
            whatFailed="获取统计数据失败"
            stale={Boolean(stats)}
            onDismiss={() => setDismissed(error)}
          />
        )}
        <UpkeepNotices besideChecklist={hasChecklist} />
        <SetupNotice />
        <CountCards label="全厂统计" filters={ADMIN_COUNTS} counts={stats}>
          <StatCard
            label="用户总数"
            value={stats?.total_users}
            to={canOpen(PATHS.users) ? PATHS.users : undefined}
          />
        </CountCards>
        {stats && <StatusDistribution stats={stats} />}
        <ConsoleLinks stats={stats} />
        <ConsoleGuide />
      </Stack>
    </>
  );
}
