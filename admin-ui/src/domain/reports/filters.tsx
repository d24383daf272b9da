import { Box, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { CustomerFilter } from '@/domain/customers/CustomerFilter';
import { ChoiceFilter } from '@/shared/list/filters';
import { PeriodPicker } from '@/shared/list/PeriodPicker';
import { SearchFilter } from '@/shared/list/SearchFilter';
import { useAllProductTypes } from '@/shared/list/useAllRecords';
import { useListFilter } from '@/shared/list/useListFilter';
import { factoryDay } from '@/shared/text/dates';
import { periodOf } from '@/shared/text/periods';
import type { Period } from '@/shared/text/periods';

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
export function ReportFilters({ search, children }: { search?: string; children: ReactNode }) {
  const { isFiltered, clear } = useListFilter();
  return (
    <Box role="search" sx={barStyle}>
      {children}
      <Box sx={{ flex: { xs: '1 1 130px', sm: '0 0 200px' } }}>
        <CustomerFilter />
      </Box>
      {search && (
        <Box sx={{ flex: '1 1 200px', maxWidth: { sm: 280 } }}>
          <SearchFilter label={search} />
        </Box>
      )}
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
  const move = (ends: Partial<Period>) => change({ ...periodOf(settle(), factoryDay()), ...ends });
  return <PeriodPicker period={usePeriod()} onChange={move} />;
}
