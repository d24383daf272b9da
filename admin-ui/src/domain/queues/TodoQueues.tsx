import { Chip, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useLocation, useSearchParams } from 'react-router-dom';
import { TODOS, TODO_KINDS } from '@contract';
import type { TodoKind } from '@contract';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import { OrderActionsCol, OrderCols, StatusCol } from './orderColumns';
import { QueueCard } from './Queue';
import type { QueueLook } from './Queue';

type TodoLook = Omit<QueueLook, 'label' | 'empty'>;

const PLAIN: TodoLook = {
  resource: 'orders/paginated',
  columns: (
    <>
      <OrderCols />
      <StatusCol />
      <OrderActionsCol />
    </>
  ),
};

/** On a phone the chips keep to one row, which scrolls sideways. */
const chipRow = {
  flexWrap: { sm: 'wrap' },
  alignItems: 'center',
  gap: 1,
  mb: { xs: 1, sm: 2 },
  overflowX: { xs: 'auto', sm: 'visible' },
  scrollbarWidth: 'none',
  '& > *': { flexShrink: 0 },
};

interface Props {
  /** How to list each kind of to-do of this page. One that is left out gets plain columns. */
  queues: Partial<Record<TodoKind, TodoLook>>;
  /** The page's own queues. */
  children: ReactNode;
}

/** With `?duty=a,b` in the address, a page lists exactly those to-dos in place of its own queues. */
export function TodoQueues({ queues, children }: Props) {
  const { pathname } = useLocation();
  const [search, setSearch] = useSearchParams();
  const groups = useVerbQuery('getTodos', undefined).data?.groups;
  const kinds = TODO_KINDS.filter((kind) => TODOS[kind].page === pathname);
  const chosen = kinds.filter((kind) => search.get('duty')?.split(',').includes(kind));
  const todoCount = (kind: TodoKind) => groups?.find((group) => group.kind === kind)?.count ?? 0;
  const offered = kinds.filter(
    (kind) => chosen.includes(kind) || (kinds.length > 1 && todoCount(kind) > 0),
  );
  const show = (shown: TodoKind[]) => setSearch(shown.length > 0 ? { duty: shown.join() } : {});

  const chip = (kind: TodoKind) => {
    const { label } = TODOS[kind];
    const lift = () => show(chosen.filter((other) => other !== kind));
    const look = chosen.includes(kind)
      ? {
          color: 'primary' as const,
          'aria-label': `移除 待办：${label}`,
          onClick: lift,
          onDelete: lift,
        }
      : { variant: 'outlined' as const, onClick: () => show([kind]) };
    return <Chip key={kind} label={groups ? `${label} ${todoCount(kind)}` : label} {...look} />;
  };

  const queue = (kind: TodoKind) => {
    const { label } = TODOS[kind];
    const { resource, columns, footer, searchLabel, whatFailed } = queues[kind] ?? PLAIN;
    return (
      <section key={kind} aria-label={label}>
        <QueueCard
          {...{ resource, columns, footer, searchLabel }}
          {...(whatFailed && { whatFailed })}
          label={label}
          filter={{ duty: kind }}
          empty="这类待办都处理完了"
          heading={
            chosen.length > 1 && (
              <Typography variant="h2" sx={{ px: 1.5, pt: 1.5 }}>
                {label}
              </Typography>
            )
          }
        />
      </section>
    );
  };

  return (
    <>
      {offered.length > 0 && (
        <Stack role="group" aria-label="只看待办" direction="row" sx={chipRow}>
          <Typography color="textSecondary">只看待办</Typography>
          {offered.map(chip)}
        </Stack>
      )}
      {chosen.length > 0 ? <Stack spacing={2}>{chosen.map(queue)}</Stack> : children}
    </>
  );
}
