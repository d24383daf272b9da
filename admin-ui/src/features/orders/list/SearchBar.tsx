import FilterList from '@mui/icons-material/FilterList';
import { Stack, ToggleButton, ToggleButtonGroup } from '@mui/material';
import { useState } from 'react';
import { ToolButton } from '@/shared/list/ToolButton';
import { useIsPhone } from '@/shared/ui/useIsPhone';
import { ActiveFilters } from './ActiveFilters';
import { AdvancedSearch } from './AdvancedSearch';
import { QuickSearch } from './QuickSearch';
import { SavedSearches } from './SavedSearches';
import { useOrderFilter } from './useOrderFilter';

export function WhoseOrders() {
  const { filter, change } = useOrderFilter();
  return (
    <ToggleButtonGroup
      exclusive
      size="small"
      color="primary"
      aria-label="订单范围"
      value={filter.mine ? true : ''}
      onChange={(_, mine: unknown) => mine !== null && change({ mine })}
      sx={{ mr: 'auto', '& button': { px: 1.5, py: 0.75, color: 'text.secondary' } }}
    >
      <ToggleButton value="">全部</ToggleButton>
      <ToggleButton value={true}>我的</ToggleButton>
    </ToggleButtonGroup>
  );
}

export function SearchBar() {
  const [advanced, setAdvanced] = useState(false);
  const isPhone = useIsPhone();
  return (
    <Stack
      role="search"
      sx={{ gap: 1.25, px: 1.5, py: { xs: 1, sm: 1.5 }, borderBottom: 1, borderColor: 'divider' }}
    >
      <Stack direction="row" sx={isPhone ? { mr: -1 } : { flexWrap: 'wrap', gap: 1 }}>
        <QuickSearch />
        {!isPhone && <WhoseOrders />}
        <ToolButton
          label="高级搜索"
          icon={<FilterList />}
          aria-expanded={advanced}
          onClick={() => setAdvanced(!advanced)}
        />
        <SavedSearches />
      </Stack>
      {advanced && <AdvancedSearch />}
      <ActiveFilters />
    </Stack>
  );
}
