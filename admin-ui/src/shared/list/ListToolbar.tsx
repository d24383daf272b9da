import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { SearchBox } from './SearchBox';
import { useListFilter } from './useListFilter';

/** A search box, and beside it any other filters. */
export function ListToolbar({ label, children }: { label: string; children?: ReactNode }) {
  const { given, change } = useListFilter();
  return (
    <Box
      role="search"
      sx={{
        display: 'grid',
        gridTemplateColumns: { xs: '1fr 1fr', sm: 'minmax(0, 320px) 160px 140px' },
        gap: '12px 8px',
        p: 1.5,
        borderBottom: 1,
        borderColor: 'divider',
        '& > :first-of-type': { gridColumn: { xs: 'span 2', sm: 'auto' } },
      }}
    >
      <SearchBox
        label={label}
        applied={typeof given.q === 'string' ? given.q : ''}
        onSearch={(q) => change({ q })}
      />
      {children}
    </Box>
  );
}
