import type { ReactNode } from 'react';
import type { Action } from '@contract';
import { ActionButtons } from '@/domain/orders/ActionButtons';
import { OrderActionsCol, OrderCols, OrderedByCol, StatusCol } from '@/domain/queues/orderColumns';
import { PersonCol, TimeCol } from '@/shared/list/cells';

/** Details open in a new tab, so the reviewer keeps their place in the queue. */
export const ReviewCols = ({ action, children }: { action: Action; children?: ReactNode }) => (
  <>
    <OrderCols />
    <OrderedByCol />
    <PersonCol source="user" label="创建人" card="hidden" />
    <TimeCol source="created_at" label="创建时间" />
    {children}
    <StatusCol />
    <OrderActionsCol
      newTab
      render={(order) => <ActionButtons order={order} actions={[action]} />}
    />
  </>
);
