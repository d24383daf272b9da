import { TableSortLabel } from '@mui/material';
import { useListContext } from 'react-admin';

/**
 * The header's accessible name says how the list is sorted now. react-admin's own says what a click
 * would do.
 */
export function SortHeader({ field, label }: { field: string; label: string }) {
  const { sort, setSort } = useListContext();
  const active = sort.field === field;
  const descending = active && sort.order === 'DESC';
  return (
    <TableSortLabel
      active={active}
      direction={descending ? 'desc' : 'asc'}
      aria-label={active ? `${label}，${descending ? '降序' : '升序'}` : label}
      onClick={() => setSort({ field, order: active && !descending ? 'DESC' : 'ASC' })}
      sx={{ '& svg': { fontSize: 14, mx: 0.25 } }}
    >
      {label}
    </TableSortLabel>
  );
}
