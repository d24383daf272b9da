import { Card } from '@mui/material';
import { useState } from 'react';
import type { ComponentProps, ReactNode } from 'react';
import { ListBase } from 'react-admin';
import type { ListBaseProps, SortPayload } from 'react-admin';
import { PageHeader } from '@/shared/ui/PageHeader';
import { LatestFilters } from './LatestFilters';
import { CountAllContext } from './useListTotal';

export const NEWEST_FIRST: SortPayload = { field: 'created_at', order: 'DESC' };

/** The `Table` shows a failure itself, with a retry button. */
const noToast = () => undefined;

interface ServerListProps extends ListBaseProps {
  pollMs?: number;
  /** For orders and batches: a long list shows 1000+ until its reader asks for the exact total. */
  capsTotal?: boolean;
}

/** react-admin's `ListBase`, which remembers nothing between visits but what the address holds. */
export function ServerList({ pollMs, capsTotal, filter, children, ...list }: ServerListProps) {
  const [isCapped, setCapped] = useState(capsTotal);
  return (
    <ListBase
      perPage={50}
      storeKey={false}
      queryOptions={{ refetchInterval: pollMs, onError: noToast }}
      disableAuthentication
      filter={isCapped ? { ...filter, total: 'capped' } : filter}
      {...list}
    >
      <CountAllContext value={isCapped ? () => setCapped(false) : undefined}>
        <LatestFilters>{children}</LatestFilters>
      </CountAllContext>
    </ListBase>
  );
}

interface Props extends ComponentProps<typeof PageHeader> {
  sort?: SortPayload;
  /** Sent with every read, and not shown in the address. */
  filter?: object;
  capsTotal?: boolean;
  filters?: ReactNode;
  /** Drawn below the card, inside the list's context. */
  footer?: ReactNode;
  children: ReactNode;
}

/** The page of the `Resource` around it. Its filters, sort and page are in the address. */
export const List = ({ sort, filter, capsTotal, filters, footer, children, ...heading }: Props) => (
  <ServerList sort={sort} filter={filter} capsTotal={capsTotal} pollMs={30_000}>
    <PageHeader {...heading} />
    <Card>
      {filters}
      {children}
    </Card>
    {footer}
  </ServerList>
);
