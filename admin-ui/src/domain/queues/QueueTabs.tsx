import { Card, Tab, Tabs } from '@mui/material';
import { useId } from 'react';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import type { QueueName, Tone } from '@contract';
import { useListCount } from '@/domain/api/useListCount';
import type { WorkflowList } from '@/domain/api/workflowLists';
import { POLL_MS } from '@/shared/api/useVerbQuery';
import { Badge } from '@/shared/ui/badges';
import { useIsPhone } from '@/shared/ui/useIsPhone';
import { Queue } from './Queue';
import type { QueueProps } from './Queue';

export interface QueueTab extends Pick<QueueProps, 'label' | 'empty' | 'footer'> {
  resource: WorkflowList;
  queue: QueueName;
  tone: Tone;
  columns: ReactNode;
}

const tabStyle = {
  flexDirection: 'row',
  gap: 0.5,
  px: { xs: 0.25, sm: 2 },
  whiteSpace: 'nowrap',
  '--badge-padding': '6px',
};

function CountBadge({ tab: { resource, queue, tone } }: { tab: QueueTab }) {
  const count = useListCount(resource, { queue }, { pollMs: POLL_MS });
  return count !== undefined && <Badge label={String(count)} tone={count ? tone : 'neutral'} />;
}

/** A tab for each queue, with its count. The address names the open one: `?tab=to-produce`. */
export function QueueTabs({ tabs }: { tabs: [QueueTab, ...QueueTab[]] }) {
  const [search] = useSearchParams();
  const id = useId();
  const current = tabs.find(({ queue }) => queue === search.get('tab')) ?? tabs[0];
  const { resource, queue, label, empty, columns, footer } = current;
  return (
    <Card sx={{ overflow: 'visible' }}>
      <Tabs
        value={queue}
        variant={useIsPhone() ? 'fullWidth' : 'standard'}
        sx={{ borderBottom: 1, borderColor: 'divider' }}
      >
        {tabs.map((tab) => (
          <Tab
            key={tab.queue}
            component={Link}
            to={`?tab=${tab.queue}`}
            replace
            value={tab.queue}
            aria-label={tab.label}
            aria-describedby={id + tab.queue}
            label={
              <>
                {tab.label}
                <span id={id + tab.queue}>
                  <CountBadge tab={tab} />
                </span>
              </>
            }
            sx={tabStyle}
          />
        ))}
      </Tabs>
      <div role="tabpanel" aria-label={label}>
        <Queue key={queue} resource={resource} filter={{ queue }} {...{ label, empty, footer }}>
          {columns}
        </Queue>
      </div>
    </Card>
  );
}
