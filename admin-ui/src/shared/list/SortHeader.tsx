import { TableSortLabel } from '@mui/material';
import { useListContext } from 'react-admin';

function SortHeader({ field, label }: { field: string; label: string }) {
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

/** The head of a column that sorts the list when clicked. */
export const sortedBy = (field: string, label: string) => ({
  label,
  header: <SortHeader field={field} label={label} />,
});
