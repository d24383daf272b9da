import { Card } from '@mui/material';
import { useState } from 'react';
import { DataTable } from '@/shared/list/DataTable';
import type { Column, Keyed } from '@/shared/list/DataTable';
import { Paged } from '@/shared/list/Paged';

const DENSE = { '& .MuiTableCell-root': { px: 0.875, py: 0.75 } };

interface Props<Row> {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
  size: number;
}

/** Rows that are all in the browser, drawn a page at a time. */
export function PagedRows<Row extends Keyed>({ rows, size, ...table }: Props<Row>) {
  const [page, setPage] = useState(1);
  return (
    <Card sx={DENSE}>
      <Paged count={rows.length} page={page} size={size} onChange={setPage}>
        <DataTable {...table} rows={rows.slice((page - 1) * size, page * size)} empty="没有内容" />
      </Paged>
    </Card>
  );
}
