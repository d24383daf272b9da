import { Box, Card, Tab, Tabs } from '@mui/material';
import { useSearchParams } from 'react-router-dom';
import type { Order, Tone } from '@contract';
import { StatCard } from '@/shared/ui/StatCard';
import { useIsPhone } from '@/shared/ui/useIsPhone';
import type { OrderSource } from './verbs';
import { POLL_MS, useVerbQuery } from '@/shared/api/useVerbQuery';
import { OrderQueue } from './QueuePanel';
import type { QueueLook } from './QueuePanel';

export interface QueueTab extends QueueLook<Order> {
  source: Required<OrderSource>;
  tone: Tone;
}

const useCount = (source: OrderSource) =>
  useVerbQuery('getOrderQueue', { ...source, page_size: 1 }, { pollMs: POLL_MS }).data?.count;

const CountedLabel = ({ tab }: { tab: QueueTab }) => `${tab.label} ${useCount(tab.source) ?? ''}`;

const SummaryCard = ({
  tab: { label, tone, source },
  selected,
}: {
  tab: QueueTab;
  selected: boolean;
}) => (
  <StatCard
    label={label}
    value={useCount(source)}
    tone={tone}
    to={`?tab=${source.queue}`}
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
  const current = tabs.find(({ source }) => source.queue === search.get('tab')) ?? tabs[0];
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
      <Card>
        <Tabs
          value={current.source.queue}
          onChange={(_, tab: string) => setSearch({ tab }, { replace: true })}
          variant={isPhone ? 'fullWidth' : 'standard'}
          sx={{ borderBottom: 1, borderColor: 'divider' }}
        >
          {tabs.map((tab) => (
            <Tab
              key={tab.label}
              value={tab.source.queue}
              label={isPhone ? <CountedLabel tab={tab} /> : tab.label}
            />
          ))}
        </Tabs>
        <div role="tabpanel" aria-label={current.label}>
          <OrderQueue key={current.label} {...current} />
        </div>
      </Card>
    </>
  );
}
