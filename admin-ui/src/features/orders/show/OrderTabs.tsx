import { Box, Tab, Tabs } from '@mui/material';
import { useSearchParams } from 'react-router-dom';
import type { Order } from '@contract';
import { useIsPhone } from '@/shared/ui/useIsPhone';
import { TABS, useTabsOf } from './tabs';
import type { TabName } from './tabs';

/**
 * The address names the open tab, as in `?tab=files`, and any tab that the order lacks gives the
 * overview. Changing tab adds nothing to the browser's history, so Back leaves the order.
 */
export function OrderTabs({ order, showsMoney }: { order: Order; showsMoney: boolean }) {
  const [search, setSearch] = useSearchParams();
  const isPhone = useIsPhone();
  const names = useTabsOf(order, showsMoney);
  const current = names.find((name) => name === search.get('tab')) ?? 'overview';
  const { label, Panel } = TABS[current];
  const open = (tab: TabName) => setSearch(tab === 'overview' ? {} : { tab }, { replace: true });
  return (
    <div>
      <Tabs
        aria-label="订单内容"
        value={current}
        onChange={(_, tab: TabName) => open(tab)}
        variant={isPhone ? 'fullWidth' : 'standard'}
        sx={{
          mt: -1,
          mb: 1.5,
          borderBottom: 1,
          borderColor: 'divider',
          displayPrint: 'none',
          '& .MuiTab-root': { whiteSpace: 'nowrap' },
        }}
      >
        {names.map((name) => (
          <Tab key={name} value={name} label={TABS[name].label} />
        ))}
      </Tabs>
      {/* The least height keeps a scrolled page from jumping while a tab loads. */}
      <Box role="tabpanel" aria-label={label} sx={{ minHeight: { xs: '60vh', sm: 0 } }}>
        <Panel order={order} />
      </Box>
    </div>
  );
}
