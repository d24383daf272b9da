import {
  Box,
  Stack,
  Table,
  TableBody,
  TableCell,
  TableContainer,
  TableHead,
  TableRow,
} from '@mui/material';
import { Fragment } from 'react';
import type { ReactNode } from 'react';
import { EmptyState } from './EmptyState';
import { Facts } from '@/shared/ui/Facts';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import type { Retryable } from '@/shared/ui/LoadFailure';
import { Loading } from '@/shared/ui/Loading';
import { useIsPhone } from '@/shared/ui/useIsPhone';

export interface Column<Row> {
  label: string;
  render: (row: Row) => ReactNode;
  /** Its place on a phone's card. Left out, it is a labelled line. */
  card?: 'title' | 'badge' | 'actions' | 'hidden';
  /** Replaces the label in the table's head: a sort button, a select-all box. */
  header?: ReactNode;
  align?: 'right';
  /** For free text, which wraps down to this width. Other cells stay on one line. */
  wrapAt?: number;
}

export type Keyed = { id: number | string };

interface Rows<Row> {
  /** The accessible name of the table or list. */
  label: string;
  columns: Column<Row>[];
  rows: readonly Row[];
}

function TableView<Row extends Keyed>({ label, columns, rows }: Rows<Row>) {
  const alignOf = (column: Column<Row>) => (column.card === 'actions' ? 'right' : column.align);
  const cell = ({ card, render }: Column<Row>, row: Row) =>
    card === 'actions' ? (
      <Stack direction="row" sx={{ justifyContent: 'flex-end', alignItems: 'center', gap: 0.75 }}>
        {render(row)}
      </Stack>
    ) : (
      render(row)
    );
  return (
    <TableContainer>
      <Table aria-label={label} sx={{ '& tbody tr:last-child td': { borderBottom: 0 } }}>
        <TableHead>
          <TableRow>
            {columns.map((column) => (
              <TableCell key={column.label} align={alignOf(column)}>
                {column.header ?? column.label}
              </TableCell>
            ))}
          </TableRow>
        </TableHead>
        <TableBody>
          {rows.map((row) => (
            <TableRow key={row.id} hover>
              {columns.map((column) => (
                <TableCell
                  key={column.label}
                  align={alignOf(column)}
                  style={
                    column.wrapAt
                      ? { minWidth: column.wrapAt, overflowWrap: 'anywhere' }
                      : { whiteSpace: 'nowrap' }
                  }
                >
                  {cell(column, row)}
                </TableCell>
              ))}
            </TableRow>
          ))}
        </TableBody>
      </Table>
    </TableContainer>
  );
}

function CardView<Row extends Keyed>({ label, columns, rows }: Rows<Row>) {
  const placed = (card: Column<Row>['card']) => columns.filter((column) => column.card === card);
  const cells = (card: Column<Row>['card'], row: Row) =>
    placed(card).map((column) => <Fragment key={column.label}>{column.render(row)}</Fragment>);
  return (
    <Box component="ul" aria-label={label} sx={{ m: 0, p: 0, listStyle: 'none' }}>
      {rows.map((row) => (
        <Stack
          component="li"
          key={row.id}
          spacing={1.25}
          sx={{ p: 1.75, '& + li': { borderTop: 1, borderColor: 'divider' } }}
        >
          <Stack direction="row" sx={{ alignItems: 'center', flexWrap: 'wrap', gap: 0.75 }}>
            <Stack
              direction="row"
              sx={{ flex: '1 1 auto', alignItems: 'center', gap: 1, fontSize: 15, fontWeight: 600 }}
            >
              {cells('title', row)}
            </Stack>
            {cells('badge', row)}
          </Stack>
          <Facts
            inline
            facts={Object.fromEntries(
              placed(undefined).map((column) => [column.label, column.render(row)]),
            )}
          />
          <Stack
            direction="row"
            sx={{
              alignItems: 'center',
              flexWrap: 'wrap',
              gap: 1,
              '& > .MuiButton-root': { flex: '1 1 auto' },
              '&:empty': { display: 'none' },
            }}
          >
            {cells('actions', row)}
          </Stack>
        </Stack>
      ))}
    </Box>
  );
}

interface Props<Row> extends Omit<Rows<Row>, 'rows'> {
  /** Undefined until the first answer. */
  rows: readonly Row[] | undefined;
  empty: ReactNode;
  /** The read behind the rows, and what to call its failure. */
  source?: { query: Retryable; whatFailed: string };
}

/** A table that becomes cards on a phone, with its loading, empty and failed states. */
export function DataTable<Row extends Keyed>({ rows, empty, source, ...table }: Props<Row>) {
  const View = useIsPhone() ? CardView : TableView;
  const failed = Boolean(source?.query.error);
  return (
    <>
      {source && failed && (
        <Box sx={{ p: 1.5 }}>
          <LoadFailure {...source} stale={rows !== undefined} />
        </Box>
      )}
      {!rows && !failed && <Loading />}
      {rows &&
        (rows.length > 0 ? <View {...table} rows={rows} /> : <EmptyState>{empty}</EmptyState>)}
    </>
  );
}
