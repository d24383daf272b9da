import { Box } from '@mui/material';
import type { OrderEvent } from '@contract';
import { CommentButton } from '@/features/comments';
import { POLL_MS, useVerbQuery } from '@/shared/api/useVerbQuery';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import { Loading } from '@/shared/ui/Loading';
import { Section } from '@/shared/ui/Section';
import { TimelineEntry } from '@/shared/orders/TimelineEntry';
import { useShownOrder } from './useShownOrder';

/** Everything that has happened to the order, the latest first. */
export function Timeline() {
  const order = useShownOrder();
  const { id } = order;
  const query = useVerbQuery('getOrderEvents', { id }, { pollMs: POLL_MS });
  const events = query.data ?? [];
  const isReversed = ({ type, batch }: OrderEvent) =>
    type === 'inbound_recorded' &&
    events.some((later) => later.type === 'inbound_reversed' && later.batch?.id === batch?.id);
  return (
    <Section title="时间线" aside={<CommentButton order={order}>写留言</CommentButton>}>
      {query.isPending && <Loading />}
      {!query.data && <LoadFailure query={query} whatFailed="获取时间线失败" />}
      <Box component="ol" sx={{ m: 0, p: 0, pt: 0.75, listStyle: 'none' }}>
        {events
          .map((event) => (
            <TimelineEntry key={event.id} event={event} reversed={isReversed(event)} />
          ))
          .reverse()}
      </Box>
    </Section>
  );
}
