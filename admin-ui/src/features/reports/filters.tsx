import { Box, Button, ToggleButton, ToggleButtonGroup } from '@mui/material';
import type { ReactNode } from 'react';
import { factoryDay } from '@/shared/text/dates';
import { SearchBox } from '@/shared/list/SearchBox';
import { ChoiceFilter, DayFilter } from '@/shared/list/filterInputs';
import { useAllProductTypes } from '@/shared/list/useAllRecords';
import { periodOf, periodShortcuts } from './periods';
import { useReportFilter } from './useReportFilter';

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

/** A report's own filters, then its search box. */
export function FilterBar({ search, children }: { search: string; children: ReactNode }) {
  const { filter, isFiltered, change, clear } = useReportFilter();
  return (
    <Box role="search" sx={barStyle}>
      {children}
      <Box sx={{ flex: '1 1 200px', maxWidth: { sm: 280 } }}>
        <SearchBox label={search} applied={filter.q ?? ''} onSearch={(q) => change({ q })} />
      </Box>
      {isFiltered && (
        <Button color="secondary" onClick={clear}>
          重置
        </Button>
      )}
    </Box>
  );
}

interface ChoiceProps {
  /** Its name in the address, and to the server. */
  name: string;
  label: string;
  choices: Record<string, string>;
  any?: string;
}

export function Choice({ name, any = '全部', ...look }: ChoiceProps) {
  const { filter, change } = useReportFilter();
  const choose = (value: string) => change({ [name]: value });
  return <ChoiceFilter {...look} any={any} value={filter[name]} onChange={choose} />;
}

export function ProductTypeChoice() {
  const { data: types = [] } = useAllProductTypes();
  const choices = Object.fromEntries(types.map((type) => [type.name, type.display_name]));
  return <Choice name="product_type_name" label="产品类型" choices={choices} />;
}

export const usePeriod = () => periodOf(useReportFilter().filter, factoryDay());

export function PeriodFilter() {
  const { change } = useReportFilter();
  const period = usePeriod();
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
      <DayFilter
        label="开始日期"
        value={period.from}
        onChange={(from) => change({ ...period, from })}
      />
      <DayFilter label="结束日期" value={period.to} onChange={(to) => change({ ...period, to })} />
    </>
  );
}
