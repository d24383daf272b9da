import { Box } from '@mui/material';
import { useRef } from 'react';
import type { ReactNode } from 'react';
import { DataTable, DataTableBody, useListContext } from 'react-admin';
import type { DataTableBodyProps } from 'react-admin';
import { COLORS } from '@/shared/theme/palette';
import { CELL_PADDING } from '@/shared/theme/theme';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import { Loading } from '@/shared/ui/Loading';
import { useIsPhone } from '@/shared/ui/useIsPhone';
import { Cards } from './Cards';
import { EmptyState } from './EmptyState';
import { Pagination } from './Pagination';

const tableStyle = {
  overflowX: 'auto',
  '& .RaDataTable-thead .RaDataTable-headerRow .RaDataTable-headerCell': {
    position: 'static',
    borderRadius: 0,
    bgcolor: COLORS.subtle,
  },
  '& td': {
    typography: 'body2',
    color: 'text.primary',
    overflowWrap: 'break-word',
    borderBottom: `1px solid ${COLORS.line}`,
    ...CELL_PADDING,
  },
  // However wide the other columns grow, a row's buttons stay in view.
  '& td.actions': { position: 'sticky', right: 0, bgcolor: 'background.paper' },
  '& tbody tr:hover, & tr:hover td.actions': { bgcolor: COLORS.subtle },
  '& tbody tr:last-child td': { borderBottom: 0 },
};

export interface TableProps {
  /** The accessible name of the table, or of the list of cards. */
  label: string;
  empty: ReactNode;
  whatFailed?: string;
  /** After a failed read, shows the last rows under a warning rather than none. */
  keepsRows?: boolean;
  paged?: boolean;
  /** Its `Col`s. */
  children: ReactNode;
}

/** react-admin's own row is ready to be clicked, ticked and expanded, which none of ours is. */
const PlainRow = ({ children }: { children?: ReactNode }) => <tr>{children}</tr>;
const Body = (props: DataTableBodyProps) => <DataTableBody {...props} row={PlainRow} />;

function Rows({ label, children }: Pick<TableProps, 'label' | 'children'>) {
  return useIsPhone() ? (
    <Cards label={label}>{children}</Cards>
  ) : (
    <DataTable
      aria-label={label}
      bulkActionButtons={false}
      rowClick={false}
      body={Body}
      sx={tableStyle}
    >
      {children}
    </DataTable>
  );
}

/** The rows and pages of the list around it, with its loading, empty and failed states. */
export function Table(props: TableProps) {
  const { empty, whatFailed = `获取${props.label}失败`, keepsRows, paged = true, ...rows } = props;
  const list = useListContext();
  const top = useRef<HTMLDivElement>(null);
  const data = list.error && !keepsRows ? undefined : list.data;
  return (
    <>
      <div ref={top} />
      {list.error && (
        <Box sx={{ p: 1.5 }}>
          <LoadFailure query={list} whatFailed={whatFailed} stale={data !== undefined} />
        </Box>
      )}
      {list.isPending && <Loading />}
      {data && (data.length > 0 ? <Rows {...rows} /> : <EmptyState>{empty}</EmptyState>)}
      {data && paged && (
        <Pagination onTurn={() => top.current?.scrollIntoView({ block: 'center' })} />
      )}
    </>
  );
}
