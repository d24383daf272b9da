import type { Order, OrderEvent } from '@contract';
import { EventList } from '@/domain/orders/EventList';
import { CommentButton } from '@/features/comments';
import { POLL_MS, useVerbQuery } from '@/shared/api/useVerbQuery';
import { useFirst } from '@/shared/list/useFirst';
import { useRecord } from '@/shared/records/RecordButton';
import { NotLoaded } from '@/shared/ui/LoadFailure';
import { Section } from '@/shared/ui/Section';

const AT_ONCE = 20;

/** Everything that has happened to the order, the latest first. */
export function Timeline() {
  const order = useRecord<Order>();
  const { id } = order;
  const query = useVerbQuery('getOrderEvents', { id }, { pollMs: POLL_MS });
  const [events, more] = useFirst(query.data?.toReversed() ?? [], AT_ONCE, '条');
  const isReversed = ({ type, batch }: OrderEvent) =>
    type === 'inbound_recorded' &&
    order.inbound_batches.some((receipt) => receipt.id === batch?.id && receipt.reversed);
  return (
    <Section title="时间线" aside={<CommentButton order={order}>写留言</CommentButton>}>
      {!query.data && <NotLoaded query={query} whatFailed="获取时间线失败" />}
      <EventList events={events} isReversed={isReversed} />
      {more}
    </Section>
  );
}
