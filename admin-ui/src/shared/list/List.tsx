import { Card } from '@mui/material';
import type { ComponentProps, ReactNode } from 'react';
import { ListBase } from 'react-admin';
import type { ListBaseProps, SortPayload } from 'react-admin';
import { PageHeader } from '@/shared/ui/PageHeader';
import { LatestFilters } from './LatestFilters';

export const NEWEST_FIRST: SortPayload = { field: 'created_at', order: 'DESC' };

/** The `Table` shows a failure itself, with a retry button. */
const noToast = () => undefined;

/** react-admin's `ListBase`, which remembers nothing between visits but what the address holds. */
export const ServerList = ({ pollMs, children, ...list }: ListBaseProps & { pollMs?: number }) => (
  <ListBase
    perPage={50}
    storeKey={false}
    queryOptions={{ refetchInterval: pollMs, onError: noToast }}
    disableAuthentication
    {...list}
  >
    <LatestFilters>{children}</LatestFilters>
  </ListBase>
);

interface Props extends ComponentProps<typeof PageHeader> {
  sort?: SortPayload;
  /** Sent with every read, and not shown in the address. */
  filter?: object;
  filters?: ReactNode;
  /** Drawn below the card, inside the list's context. */
  footer?: ReactNode;
  children: ReactNode;
}

/** The page of the `Resource` around it. Its filters, sort and page are in the address. */
export const List = ({ sort, filter, filters, footer, children, ...heading }: Props) => (
  <ServerList sort={sort} filter={filter} pollMs={30_000}>
    <PageHeader {...heading} />
    <Card>
      {filters}
      {children}
    </Card>
    {footer}
  </ServerList>
);
