import { Box, Card, Tab, Tabs } from '@mui/material';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { QueueName, Tone } from '@contract';
import { useListCount } from '@/domain/api/useListCount';
import type { WorkflowList } from '@/domain/api/workflowLists';
import { POLL_MS } from '@/shared/api/useVerbQuery';
import { StatCard } from '@/shared/ui/StatCard';
import { useIsPhone } from '@/shared/ui/useIsPhone';
import { Queue } from './Queue';
import type { QueueProps } from './Queue';

export interface QueueTab extends Pick<QueueProps, 'label' | 'empty' | 'footer'> {
  resource: WorkflowList;
  queue: QueueName;
  tone: Tone;
  columns: ReactNode;
}

const useCount = ({ resource, queue }: QueueTab) =>
  useListCount(resource, { queue }, { pollMs: POLL_MS });

const CountedLabel = ({ tab }: { tab: QueueTab }) => `${tab.label} ${useCount(tab) ?? ''}`;

const SummaryCard = ({ tab, selected }: { tab: QueueTab; selected: boolean }) => (
  <StatCard
    label={tab.label}
    value={useCount(tab)}
    tone={tab.tone}
    to={`?tab=${tab.queue}`}
    selected={selected}
  />
);

/**
 * A summary card and a tab for each queue; on a phone the tabs carry the counts instead. The
 * address names the open one: `?tab=to-produce`.
 */
export function QueueTabs({ tabs }: { tabs: [QueueTab, ...QueueTab[]] }) {
  const [search, setSearch] = useSearchParams();
  const isPhone = useIsPhone();
  const current = tabs.find(({ queue }) => queue === search.get('tab')) ?? tabs[0];
  const { resource, queue, label, empty, columns, footer } = current;
  return (
    <>
      {!isPhone && (
        <Box
          sx={{
            display: 'grid',
            gridTemplateColumns: `repeat(${tabs.length}, minmax(0, 260px))`,
            gap: 1.5,
            mb: 2,
          }}
        >
          {tabs.map((tab) => (
            <SummaryCard key={tab.label} tab={tab} selected={tab === current} />
          ))}
        </Box>
      )}
      <Card sx={{ overflow: 'visible' }}>
        <Tabs
          value={queue}
          onChange={(_, tab: string) => setSearch({ tab }, { replace: true })}
          variant={isPhone ? 'fullWidth' : 'standard'}
          sx={{ borderBottom: 1, borderColor: 'divider' }}
        >
          {tabs.map((tab) => (
            <Tab
              key={tab.label}
              value={tab.queue}
              label={isPhone ? <CountedLabel tab={tab} /> : tab.label}
            />
          ))}
        </Tabs>
        <div role="tabpanel" aria-label={label}>
          <Queue key={queue} resource={resource} filter={{ queue }} {...{ label, empty, footer }}>
            {columns}
          </Queue>
        </div>
      </Card>
    </>
  );
}
