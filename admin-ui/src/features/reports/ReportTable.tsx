import { Box } from '@mui/material';
import type { UseQueryResult } from '@tanstack/react-query';
import { DataTable } from '@/shared/list/DataTable';
import type { Column, Keyed } from '@/shared/list/DataTable';
import { Paged } from '@/shared/list/Paged';
import { useIsPhone } from '@/shared/ui/useIsPhone';
import { Figures } from '@/shared/stock/Figures';
import { REPORT_PAGE_SIZE, useReportFilter } from './useReportFilter';

/** Quantities by their labels. */
export type FigureReaders<Row> = Record<string, (row: Row) => number>;

export const figuresOf = <Row,>(readers: FigureReaders<Row>, row: Row) =>
  Object.fromEntries(Object.entries(readers).map(([label, read]) => [label, read(row)]));

/** Zeros fade, so that the eye finds what moved. */
const Quantity = ({ value }: { value: number }) => (
  <Box component="span" sx={value === 0 ? { color: 'text.secondary' } : { fontWeight: 600 }}>
    {value}
  </Box>
);

/** A column for each quantity; on a phone's card, one strip of them all. */
export function useFigureColumns<Row>(readers: FigureReaders<Row>): Column<Row>[] {
  const strip = (row: Row) => (
    <Box sx={{ flex: '1 1 100%' }}>
      <Figures figures={figuresOf(readers, row)} />
    </Box>
  );
  return useIsPhone()
    ? [{ label: '数量', card: 'actions', render: strip }]
    : Object.entries(readers).map(([label, read]) => ({
        label,
        align: 'right',
        render: (row) => <Quantity value={read(row)} />,
      }));
}

interface Props<Row> {
  label: string;
  columns: Column<Row>[];
  query: UseQueryResult<{ count: number; results: Row[] }>;
  empty: string;
}

/** The page of a report that the address names. Figures of the last filter fade until replaced. */
export function ReportTable<Row extends Keyed>({ query, ...table }: Props<Row>) {
  const { params, goTo } = useReportFilter();
  const { data, isPlaceholderData: isOutdated } = query;
  return (
    <div aria-busy={isOutdated} style={{ opacity: isOutdated ? 0.5 : 1 }}>
      <Paged count={data?.count} page={params.page} size={REPORT_PAGE_SIZE} onChange={goTo}>
        <DataTable {...table} rows={data?.results} source={{ query, whatFailed: '获取报表失败' }} />
      </Paged>
    </div>
  );
}
