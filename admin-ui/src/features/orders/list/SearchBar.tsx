import FilterList from '@mui/icons-material/FilterList';
import { Button, Stack, ToggleButton, ToggleButtonGroup } from '@mui/material';
import { useState } from 'react';
import { ActiveFilters } from './ActiveFilters';
import { AdvancedSearch } from './AdvancedSearch';
import { QuickSearch } from './QuickSearch';
import { SavedSearches } from './SavedSearches';
import { useOrderFilter } from './useOrderFilter';

function WhoseOrders() {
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
  return (
    <Stack role="search" spacing={1.25} sx={{ p: 1.5, borderBottom: 1, borderColor: 'divider' }}>
      <Stack direction="row" sx={{ flexWrap: 'wrap', gap: { xs: '8px 0', sm: 1 } }}>
        <QuickSearch />
        <WhoseOrders />
        <Button
          color={advanced ? 'primary' : 'secondary'}
          aria-expanded={advanced}
          startIcon={<FilterList />}
          onClick={() => setAdvanced(!advanced)}
        >
          高级搜索
        </Button>
        <SavedSearches />
      </Stack>
      {advanced && <AdvancedSearch />}
      <ActiveFilters />
    </Stack>
  );
}
