import type { Order, OrderStatus, Person, StatusLook } from '@contract';
import { useRecord } from '@/shared/records/RecordButton';
import { formatDateTime } from '@/shared/text/dates';
import { describePerson } from '@/shared/text/describe';
import { Badge } from '@/shared/ui/badges';
import { Facts } from '@/shared/ui/Facts';
import { Section } from '@/shared/ui/Section';
import { Columns } from '../Columns';
import { useLastStatus } from '../useMilestones';

interface ReviewProps {
  title: string;
  by: Person | null;
  at: string | null;
  notes: string;
  rejected: boolean;
}

function outcome({ at, rejected }: ReviewProps): StatusLook {
  if (rejected) return { label: '已拒绝', tone: 'danger' };
  return at ? { label: '已通过', tone: 'success' } : { label: '未审核', tone: 'neutral' };
}

const Review = (review: ReviewProps) => (
  <Section title={review.title} aside={<Badge {...outcome(review)} />}>
    {review.at && (
      <Facts
        inline
        facts={{
          审核人: describePerson(review.by),
          审核时间: formatDateTime(review.at),
          审核意见: review.notes || false,
        }}
      />
    )}
  </Section>
);

export function ReviewSections() {
  const order = useRecord<Order>();
  const status = useLastStatus(order);
  if (status === 'pending' || order.imported) return null;
  // While the order waits to be resubmitted, its next step gives the reason.
  const unlessShown = (rejection: OrderStatus, notes: string) =>
    order.status === rejection ? '' : notes;
  const technicallyRejected = status === 'technically_rejected';
  return (
    <Columns shares={[6, 7]} even>
      <Review
        title="技术审核信息"
        by={order.technically_reviewed_by}
        at={order.technical_review_date}
        notes={unlessShown('technically_rejected', order.technical_review_notes)}
        rejected={technicallyRejected}
      />
      {!technicallyRejected && (
        <Review
          title="下单审核信息"
          by={order.order_placement_reviewed_by}
          at={order.order_placement_review_date}
          notes={unlessShown('order_placement_rejected', order.order_placement_review_notes)}
          rejected={status === 'order_placement_rejected'}
        />
      )}
    </Columns>
  );
}
