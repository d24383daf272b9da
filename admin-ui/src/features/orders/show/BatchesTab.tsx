import { Button, Stack, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { can, isFinal, percentOf, stockTotals } from '@contract';
import type { Order, StatusLook } from '@contract';
import { useCanOpen } from '@/domain/pages/PagesContext';
import { PATHS } from '@/domain/pages/paths';
import { InboundHistory, OutboundHistory, OutboundRecordsDialog } from '@/features/batches';
import { useCurrentUser } from '@/shared/api/currentUser';
import { DialogButton } from '@/shared/dialogs/DialogButton';
import { formatDateTime } from '@/shared/text/dates';
import { describePerson } from '@/shared/text/describe';
import { Badge } from '@/shared/ui/badges';
import { QuantityBar } from '@/shared/ui/QuantityBar';
import { Section } from '@/shared/ui/Section';
import { Columns } from './Columns';
import { hasReachedOutbound } from './reachedOutbound';

const Hint = ({ children }: { children: string }) => (
  <Typography variant="body2" color="textSecondary">
    {children}
  </Typography>
);

function WayToOutbound({ order }: { order: Order }) {
  const user = useCurrentUser();
  const canOpen = useCanOpen();
  if (canOpen(PATHS.outbound)) {
    return (
      <Button size="small" component={Link} to={PATHS.outbound}>
        出库管理
      </Button>
    );
  }
  if (can(user, 'warehouse.operate')) {
    return <DialogButton dialog={<OutboundRecordsDialog order={order} />}>出库记录</DialogButton>;
  }
  return <Hint>如需出库，请联系出入库人员</Hint>;
}

function outboundLook(order: Order): StatusLook {
  if (order.outbound_completed) return { label: '出库已完成', tone: 'success' };
  return isFinal(order)
    ? { label: '不再出库', tone: 'neutral' }
    : { label: '出库进行中', tone: 'active' };
}

function OutboundSection({ order }: { order: Order }) {
  const {
    quantity,
    outbound_quantity: shipped,
    reserved_quantity,
  } = stockTotals(order.order_items);
  return (
    <Section
      title="出库信息"
      aside={
        <Stack direction="row" spacing={1} sx={{ alignItems: 'center' }}>
          {!isFinal(order) && !order.outbound_completed && <WayToOutbound order={order} />}
          <Badge {...outboundLook(order)} />
        </Stack>
      }
    >
      <QuantityBar
        label={`${order.door_count ? '各部件合计的' : ''}出库进度 ${percentOf(shipped, quantity)}%`}
        done={shipped}
        total={quantity}
        reserved={reserved_quantity}
      />
      {order.status === 'in_warehouse' && <Hint>产品已全部入库，可以安排出库。</Hint>}
      {order.outbound_completed && (
        <Hint>{`${describePerson(order.outbound_completed_by)}于 ${formatDateTime(order.outbound_completed_at)} 确认出库完成`}</Hint>
      )}
      <OutboundHistory order={order} />
    </Section>
  );
}

const InboundSection = ({ order }: { order: Order }) => (
  <Section
    title="入库信息"
    aside={order.inbound_completed && <Badge label="入库已确认" tone="success" />}
  >
    <InboundHistory order={order} />
  </Section>
);

export default function BatchesTab({ order }: { order: Order }) {
  return (
    <Columns shares={[3, 2]}>
      {hasReachedOutbound(order) && <OutboundSection order={order} />}
      {order.inbound_batches.length > 0 && <InboundSection order={order} />}
    </Columns>
  );
}
