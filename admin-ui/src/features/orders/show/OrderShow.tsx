import DeleteOutlined from '@mui/icons-material/DeleteOutlined';
import { Box, Card, Stack } from '@mui/material';
import { useState } from 'react';
import { ShowBase, useShowContext } from 'react-admin';
import { useParams } from 'react-router-dom';
import type { Order } from '@contract';
import { CustomerLink } from '@/domain/customers/CustomerLink';
import { useShowsMoney } from '@/domain/money/useShowsMoney';
import { StatusBadge } from '@/domain/orders/badges';
import { DueBadge } from '@/domain/orders/DueDate';
import { orderListAddress } from '@/domain/orders/listAddress';
import { isGone, OrderUnavailable } from '@/domain/orders/OrderUnavailable';
import { LIVE_ORDER } from '@/domain/orders/useOrder';
import { ChangeBanners, WorkshopWarning } from '@/features/changes';
import { OpenMentions } from '@/features/comments';
import { OrderHold } from '@/features/holds';
import { ProgressCard, RiskNotice } from '@/features/progress';
import { DialogButton } from '@/shared/dialogs/DialogButton';
import { Badge } from '@/shared/ui/badges';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import { NoticePage } from '@/shared/ui/NoticePage';
import { PageHeader } from '@/shared/ui/PageHeader';
import { useRedirectAfter } from '@/shared/ui/useRedirectAfter';
import { CopyProgressDialog } from '../actions';
import { MoreActions } from './MoreActions';
import { NextStep } from './NextStep';
import { OrderStepper } from './OrderStepper';
import { OrderTabs } from './OrderTabs';
import { ScheduleDoubt } from './ScheduleDoubt';

const REDIRECT_MS = 1500;

/** Someone who has scanned a job sheet looks first for whose doors these are. */
const WhoseDoors = ({ order }: { order: Order }) => (
  <span role="region" aria-label="订单概要">
    <Box
      component="strong"
      sx={{
        display: { xs: 'block', sm: 'inline' },
        mr: 1.5,
        color: 'text.primary',
        fontSize: 15,
        fontWeight: 600,
      }}
    >
      {order.project_name}
    </Box>
    {order.customer && <CustomerLink id={order.customer_id} name={order.customer} />}
    {order.customer && order.imported && ' · '}
    {order.imported && `原订单号 ${order.legacy_number}`}
  </span>
);

function DeletedNotice() {
  useRedirectAfter(REDIRECT_MS, orderListAddress());
  return (
    <NoticePage icon={DeleteOutlined} title="订单已删除" action={false}>
      即将返回订单列表。
    </NoticePage>
  );
}

function OrderPage({ onDeleted }: { onDeleted: () => void }) {
  const { record: order, ...query } = useShowContext<Order>();
  // This is asked while the order loads, so that the money tab does not come late and move the rest.
  const showsMoney = useShowsMoney();
  if (!order || isGone(query.error)) {
    return <OrderUnavailable query={query} gone="订单不存在或已被删除" failed="获取订单详情失败" />;
  }

  return (
    <Box sx={{ maxWidth: 1500 }}>
      <PageHeader
        title={order.order_number}
        badge={
          <>
            <StatusBadge status={order.status} />
            <DueBadge order={order} />
            {order.imported && <Badge label="导入订单" tone="neutral" />}
          </>
        }
        subtitle={<WhoseDoors order={order} />}
        back={{ to: orderListAddress(), label: '返回订单列表' }}
        actions={<MoreActions onDeleted={onDeleted} />}
      />
      <Stack spacing={2}>
        <LoadFailure query={query} whatFailed="获取订单详情失败" stale />
        <OrderHold order={order} />
        <ChangeBanners order={order} />
        <WorkshopWarning order={order} />
        <ScheduleDoubt order={order} />
        <OpenMentions order={order} />
        <RiskNotice order={order}>
          <DialogButton dialog={<CopyProgressDialog order={order} />}>复制进度</DialogButton>
        </RiskNotice>
        <ProgressCard order={order} />
        <Card>
          <Box sx={{ px: 2, pt: 2, pb: 1.5 }}>
            <OrderStepper />
          </Box>
          <NextStep />
        </Card>
        {/* Whatever everyone must see, or do at once, stands above this line and in no tab. */}
        <OrderTabs order={order} showsMoney={showsMoney} />
      </Stack>
    </Box>
  );
}

export default function OrderShow() {
  const id = Number(useParams().id);
  const [deletedId, setDeletedId] = useState<number>();
  if (id === deletedId) return <DeletedNotice />;
  return (
    <ShowBase key={id} id={id} queryOptions={LIVE_ORDER}>
      <OrderPage onDeleted={() => setDeletedId(id)} />
    </ShowBase>
  );
}
