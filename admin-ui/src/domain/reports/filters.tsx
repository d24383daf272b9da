import FilterList from '@mui/icons-material/FilterList';
import { Box, Button, Stack } from '@mui/material';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { CustomerFilter } from '@/domain/customers/CustomerFilter';
import { ChoiceFilter } from '@/shared/list/filters';
import { PeriodPicker } from '@/shared/list/PeriodPicker';
import { SearchFilter } from '@/shared/list/SearchFilter';
import { ToolButton } from '@/shared/list/ToolButton';
import { useAllProductTypes } from '@/shared/list/useAllRecords';
import { useListFilter } from '@/shared/list/useListFilter';
import { factoryDay } from '@/shared/text/dates';
import { periodOf } from '@/shared/text/periods';
import type { Period } from '@/shared/text/periods';
import { useIsPhone } from '@/shared/ui/useIsPhone';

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

const foldedStyle = {
  '& > :not(:first-of-type):not(.MuiToggleButtonGroup-root)': { display: 'none' },
};

interface Props {
  search?: string;
  /** The report's main input, which is never folded away. */
  lead?: ReactNode;
  children: ReactNode;
}

/**
 * A report's own filters, then the customer and its search box. A phone folds all but one input and
 * the period's buttons away, unless the report opens with a filter.
 */
export function ReportFilters({ search, lead, children }: Props) {
  const { isFiltered, clear } = useListFilter();
  const [isOpen, setOpen] = useState(isFiltered);
  const isPhone = useIsPhone();
  const customer = (
    <Box key="customer" sx={{ flex: { xs: '1 1 130px', sm: '0 0 200px' } }}>
      <CustomerFilter />
    </Box>
  );
  const searchBox = search && (
    <Box key="search" sx={{ flex: '1 1 200px', maxWidth: { sm: 280 } }}>
      <SearchFilter label={search} />
    </Box>
  );
  const reset = isFiltered && (
    <Button color="secondary" onClick={clear}>
      重置
    </Button>
  );
  if (!isPhone) {
    return (
      <Box role="search" sx={barStyle}>
        {lead}
        {children}
        {customer}
        {searchBox}
        {reset}
      </Box>
    );
  }
  const [first, ...others] = [lead, searchBox, customer].filter(Boolean);
  return (
    <Box role="search" sx={[barStyle, !isOpen && foldedStyle]}>
      <Stack
        direction="row"
        sx={{ width: '100%', alignItems: 'flex-start', gap: 0.5, '& > div': { flex: 1 } }}
      >
        {first}
        <ToolButton
          label="筛选"
          icon={<FilterList />}
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        />
        {reset}
      </Stack>
      {children}
      {others}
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
