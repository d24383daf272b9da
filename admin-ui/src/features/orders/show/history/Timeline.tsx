import { Button } from '@mui/material';
import { useState } from 'react';
import type { Order, OrderEvent } from '@contract';
import { EventList } from '@/domain/orders/EventList';
import { CommentButton } from '@/features/comments';
import { POLL_MS, useVerbQuery } from '@/shared/api/useVerbQuery';
import { useRecord } from '@/shared/records/RecordButton';
import { NotLoaded } from '@/shared/ui/LoadFailure';
import { Section } from '@/shared/ui/Section';

const AT_ONCE = 20;

/** Everything that has happened to the order, the latest first. */
export function Timeline() {
  const order = useRecord<Order>();
  const { id } = order;
  const [wanted, setWanted] = useState(AT_ONCE);
  const query = useVerbQuery(
    'getLatestEvents',
    { id, wanted },
    { pollMs: POLL_MS, keepsLast: true },
  );
  const { events = [], count = 0 } = query.data ?? {};
  const isReversed = ({ type, batch }: OrderEvent) =>
    type === 'inbound_recorded' &&
    order.inbound_batches.some((receipt) => receipt.id === batch?.id && receipt.reversed);
  return (
    <Section title="时间线" aside={<CommentButton order={order}>写留言</CommentButton>}>
      {!query.data && <NotLoaded query={query} whatFailed="获取时间线失败" />}
      <EventList events={events} isReversed={isReversed} />
      {count > events.length && (
        <Button
          fullWidth
          loading={query.isPlaceholderData}
          onClick={() => setWanted(events.length + AT_ONCE)}
        >
          显示更多（还有 {count - events.length} 条）
        </Button>
      )}
    </Section>
  );
}
