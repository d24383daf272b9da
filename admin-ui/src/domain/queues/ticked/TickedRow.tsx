import { Box, Button, Checkbox, Stack, Typography } from '@mui/material';
import { memo, useEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import type { StatusLook } from '@contract';
import { describeOrder } from '@/domain/orders/describe';
import { StaleOrder } from '@/domain/orders/StaleOrder';
import { Badge } from '@/shared/ui/badges';
import type { TickedSource } from './sources';
import type { RowProps } from './step';
import type { Entry, RowState, TickedRun } from './TickedRun';

/** Disables every input in it. MUI's selects are no inputs, so the pointer is stopped too. */
export const Lockable = ({ isLocked, children }: { isLocked: boolean; children: ReactNode }) => (
  <Stack
    component="fieldset"
    disabled={isLocked}
    sx={{
      gap: 1,
      m: 0,
      p: 0,
      border: 0,
      minWidth: 0,
      '&:disabled': { opacity: 0.6, pointerEvents: 'none' },
    }}
  >
    {children}
  </Stack>
);

const lookOf = (deed: string): Record<RowState, StatusLook | undefined> => ({
  waiting: undefined,
  sending: { label: '正在提交', tone: 'active' },
  saved: { label: `已${deed}`, tone: 'success' },
  failed: { label: `未${deed}`, tone: 'danger' },
  stale: { label: `未${deed}`, tone: 'danger' },
  unknown: { label: '结果待确认', tone: 'waiting' },
});

interface Props<Row extends { id: number }, Draft, Result> {
  entry: Entry<Row, Draft, Result>;
  run: Pick<TickedRun<Row, Draft, never, never, Result>, 'update' | 'renew' | 'obstacleTo'>;
  step: {
    deed: string;
    draft?: unknown;
    source: TickedSource<Row>;
    Details: (props: RowProps<Row, Draft>) => ReactNode;
  };
  isRunning: boolean;
}

function Line<Row extends { id: number }, Draft, Result>(props: Props<Row, Draft, Result>) {
  const { entry, run, step, isRunning } = props;
  const { row, draft, state, isLeftOut } = entry;
  const order = step.source.orderOf(row);
  const batch = step.source.batchOf?.(row);
  const name = [describeOrder(order), batch?.batch_number].filter(Boolean).join(' · ');
  const isLocked = isRunning || ['sending', 'saved', 'unknown'].includes(state);
  const obstacle = state === 'waiting' || state === 'failed' ? run.obstacleTo(entry) : undefined;
  const look =
    lookOf(step.deed)[state] ?? (obstacle && { label: `不能${step.deed}`, tone: 'danger' });
  const problem = obstacle ?? entry.problem;
  // A row that cannot be sent, and has no input that would mend it, needs only the reason.
  const showsDetails = state !== 'saved' && (!obstacle || Boolean(step.draft));
  const renew = () => void run.renew(row.id);

  const item = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (state === 'sending') item.current?.scrollIntoView({ block: 'nearest' });
  }, [state]);

  return (
    <Box
      component="li"
      ref={item}
      data-needs-look={!isLeftOut && Boolean(problem)}
      sx={{ py: 1, borderTop: 1, borderColor: 'divider' }}
    >
      <Stack direction="row" sx={{ alignItems: 'flex-start', gap: 1 }}>
        <Checkbox
          size="small"
          checked={!isLeftOut}
          disabled={isLocked}
          onChange={() => run.update(row.id, { isLeftOut: !isLeftOut })}
          slotProps={{ input: { 'aria-label': `包括 ${name}` } }}
          sx={{ m: -1, mr: -0.75 }}
        />
        <Box
          component="strong"
          sx={{ flex: 1, minWidth: 0, color: isLeftOut ? 'text.secondary' : undefined }}
        >
          {name}
        </Box>
        {look && !isLeftOut && <Badge {...look} />}
      </Stack>
      <Stack
        sx={{
          gap: 0.5,
          pl: { xs: step.draft ? 0 : 4, sm: 4 },
          display: isLeftOut ? 'none' : undefined,
        }}
      >
        {showsDetails && (
          <Lockable isLocked={isLocked}>
            <step.Details
              row={row}
              draft={draft}
              setDraft={(edited) => run.update(row.id, { draft: edited, isEdited: true })}
            />
          </Lockable>
        )}
        {state === 'stale' && !isRunning ? (
          <StaleOrder command={{ goOnFrom: renew }} order={order} batch={batch} />
        ) : (
          problem && (
            <Typography color={state === 'unknown' || state === 'saved' ? 'warning' : 'error'}>
              {problem}
              {state === 'failed' && !isRunning && (
                <Button size="small" onClick={renew}>
                  读取最新内容
                </Button>
              )}
            </Typography>
          )
        )}
      </Stack>
    </Box>
  );
}

/** One row of a `TickedDialog`. Typing in it, or sending it, does not redraw the other rows. */
export const TickedRow = memo(Line) as typeof Line;
