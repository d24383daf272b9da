import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { InboundBatch, OutboundBatch } from '@contract';
import { BatchDoors } from '@/domain/doors/BatchDoors';
import { describeLines } from '@/domain/orders/describe';
import { useFirst } from '@/shared/list/useFirst';
import { describeDeed } from '@/shared/text/describe';

interface Props<Batch> {
  label: string;
  batches: Batch[];
  at: (batch: Batch) => string;
  /** The batch was reversed or withdrawn. It stays in the list, struck through. */
  isVoid: (batch: Batch) => boolean;
  badge?: (batch: Batch) => ReactNode;
  details?: (batch: Batch) => ReactNode;
  actions?: (batch: Batch) => ReactNode;
}

const AT_ONCE = 5;

const isUnsettled = (batch: InboundBatch | OutboundBatch) =>
  'approval_status' in batch && ['pending', 'rejected'].includes(batch.approval_status);

/**
 * An order's batches of one direction, newest first. Older ones are folded away, but never one that
 * waits for somebody.
 */
export function BatchList<Batch extends InboundBatch | OutboundBatch>(props: Props<Batch>) {
  const { label, batches, at, isVoid, badge, details, actions } = props;
  const newestFirst = batches.toSorted((a, b) => b.id - a.id);
  const needed = newestFirst.findLastIndex(isUnsettled) + 1;
  const [shown, more] = useFirst(newestFirst, AT_ONCE, '批', needed);
  if (batches.length === 0) return <Typography color="textSecondary">暂无{label}</Typography>;
  return (
    <div>
      <Box component="ul" aria-label={label} sx={{ m: 0, p: 0, listStyle: 'none' }}>
        {shown.map((batch) => (
          <Stack
            component="li"
            key={batch.id}
            direction="row"
            sx={{
              alignItems: 'center',
              flexWrap: 'wrap',
              gap: 1,
              py: 1.25,
              borderTop: 1,
              borderColor: 'divider',
              '&:last-child': { pb: 0 },
            }}
          >
            <Stack
              spacing={0.25}
              sx={{
                flex: { xs: '1 1 220px', sm: '1 1 320px' },
                minWidth: 0,
                fontSize: 13,
                whiteSpace: 'pre-line',
              }}
            >
              <Stack
                direction="row"
                sx={{ alignItems: 'center', flexWrap: 'wrap', columnGap: 1.25 }}
              >
                <Typography sx={{ fontWeight: 600 }}>{batch.batch_number}</Typography>
                <Typography {...(isVoid(batch) && { component: 'del', color: 'textSecondary' })}>
                  {describeLines(batch.batch_items)}
                </Typography>
                {badge?.(batch)}
              </Stack>
              <Box sx={{ color: 'text.secondary' }}>{describeDeed(batch.user, at(batch))}</Box>
              {batch.notes && <div>备注：{batch.notes}</div>}
              {details?.(batch)}
              <BatchDoors batch={batch} />
            </Stack>
            {actions && (
              <Stack
                direction="row"
                sx={{
                  flexWrap: 'wrap',
                  justifyContent: 'flex-end',
                  columnGap: 0.75,
                  ml: 'auto',
                  '&:empty': { display: 'none' },
                }}
              >
                {actions(batch)}
              </Stack>
            )}
          </Stack>
        ))}
      </Box>
      {more}
    </div>
  );
}
