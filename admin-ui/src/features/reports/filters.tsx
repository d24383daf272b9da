import { Box, Button, ToggleButton, ToggleButtonGroup } from '@mui/material';
import type { ReactNode } from 'react';
import { CustomerFilter } from '@/shared/customers/CustomerFilter';
import { ChoiceFilter, DayFilter } from '@/shared/list/filters';
import { SearchFilter } from '@/shared/list/SearchFilter';
import { useAllProductTypes } from '@/shared/list/useAllRecords';
import { useListFilter } from '@/shared/list/useListFilter';
import { factoryDay } from '@/shared/text/dates';
import { periodOf, periodShortcuts } from './periods';

const barStyle = {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'flex-start',
  gap: '12px 8px',
  p: 1.5,
  pt: 2,
  borderBottom: 1,
  borderColor: 'divider',
  '& > .MuiTextField-root': { flex: { xs: '1 1 130px', sm: '0 0 148px' } },
};

/** A report's own filters, then the customer and its search box. */
export function ReportFilters({ search, children }: { search: string; children: ReactNode }) {
  const { isFiltered, clear } = useListFilter();
  return (
    <Box role="search" sx={barStyle}>
      {children}
      <Box sx={{ flex: { xs: '1 1 130px', sm: '0 0 200px' } }}>
        <CustomerFilter />
      </Box>
      <Box sx={{ flex: '1 1 200px', maxWidth: { sm: 280 } }}>
        <SearchFilter label={search} />
      </Box>
      {isFiltered && (
        <Button color="secondary" onClick={clear}>
          重置
        </Button>
      )}
    </Box>
  );
}

export function ProductTypeChoice() {
  const { data: types = [] } = useAllProductTypes();
  const choices = Object.fromEntries(types.map((type) => [type.name, type.display_name]));
  return <ChoiceFilter source="product_type_name" label="产品类型" choices={choices} />;
}

export const usePeriod = () => periodOf(useListFilter().given, factoryDay());

export function PeriodFilter() {
  const { change, settle } = useListFilter();
  const period = usePeriod();
  const move = (end: { from: string } | { to: string }) =>
    change({ ...periodOf(settle(), factoryDay()), ...end });
  const shortcuts = Object.entries(periodShortcuts(factoryDay()));
  return (
    <>
      <ToggleButtonGroup
        size="small"
        color="primary"
        aria-label="常用期间"
        sx={{ width: { xs: '100%', sm: 'auto' }, height: { xs: 44, sm: 37 } }}
      >
        {shortcuts.map(([label, days]) => (
          <ToggleButton
            key={label}
            value={label}
            selected={days.from === period.from && days.to === period.to}
            onClick={() => change(days)}
            sx={{ flex: '1 0 auto', px: 1.5 }}
          >
            {label}
          </ToggleButton>
        ))}
      </ToggleButtonGroup>
      <DayFilter label="开始日期" value={period.from} onChange={(from) => move({ from })} />
      <DayFilter label="结束日期" value={period.to} onChange={(to) => move({ to })} />
    </>
  );
}
