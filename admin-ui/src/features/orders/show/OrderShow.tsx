import DeleteOutlined from '@mui/icons-material/DeleteOutlined';
import { Box, Card, Stack } from '@mui/material';
import { useState } from 'react';
import { ShowBase, useShowContext } from 'react-admin';
import { useParams } from 'react-router-dom';
import type { Order } from '@contract';
import { StatusBadge } from '@/domain/orders/badges';
import { DueBadge } from '@/domain/orders/DueDate';
import { orderListAddress } from '@/domain/orders/listAddress';
import { isGone, OrderUnavailable } from '@/domain/orders/OrderUnavailable';
import { LIVE_ORDER } from '@/domain/orders/useOrder';
import { ChangeBanners, WorkshopWarning } from '@/features/changes';
import { OpenMentions } from '@/features/comments';
import { OrderHold } from '@/features/holds';
import { MoneySection } from '@/features/money';
import { formatDateTime } from '@/shared/text/dates';
import { displayName } from '@/shared/text/describe';
import { Badge } from '@/shared/ui/badges';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import { NoticePage } from '@/shared/ui/NoticePage';
import { PageHeader } from '@/shared/ui/PageHeader';
import { useIsPhone } from '@/shared/ui/useIsPhone';
import { useRedirectAfter } from '@/shared/ui/useRedirectAfter';
import { BasicInfo } from './BasicInfo';
import { DoorSchedule } from './DoorSchedule';
import { FileSections } from './FileSections';
import { MoreActions } from './MoreActions';
import { NextStep } from './NextStep';
import { OrderStepper } from './OrderStepper';
import { PhoneSummary } from './PhoneSummary';
import { ProcessDescription } from './ProcessDescription';
import { ProductDetails } from './ProductDetails';
import { ReviewSections } from './ReviewSections';
import { InboundSection, OutboundSection } from './StockSections';
import { Timeline } from './Timeline';

const REDIRECT_MS = 1500;
const TWO_COLUMNS = {
  xs: 'minmax(0, 1fr)',
  md: 'minmax(0, 1fr) 330px',
  xl: 'minmax(0, 1fr) 400px',
};

function originOf({ user, created_at, imported, legacy_number }: Order) {
  const entered = `${displayName(user)}${imported ? '导入' : '提交'}于 ${formatDateTime(created_at)}`;
  return imported ? `原订单号 ${legacy_number} · ${entered}` : entered;
}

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
  const isPhone = useIsPhone();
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
        subtitle={isPhone ? undefined : `${order.project_name} · ${originOf(order)}`}
        back={{ to: orderListAddress(), label: '返回订单列表' }}
        actions={<MoreActions onDeleted={onDeleted} />}
      />
      <Stack spacing={2}>
        <LoadFailure query={query} whatFailed="获取订单详情失败" stale />
        {isPhone && <PhoneSummary origin={originOf(order)} />}
        <OrderHold order={order} />
        <ChangeBanners order={order} />
        <WorkshopWarning order={order} />
        <OpenMentions order={order} />
        <Card>
          <Box sx={{ px: 2, pt: 2, pb: 1.5 }}>
            <OrderStepper />
          </Box>
          <NextStep />
        </Card>
        <Box
          sx={{ display: 'grid', gridTemplateColumns: TWO_COLUMNS, gap: 2, alignItems: 'start' }}
        >
          <Stack spacing={2}>
            <BasicInfo />
            <ProductDetails />
            <DoorSchedule />
            <OutboundSection />
            <InboundSection />
            <MoneySection order={order} />
            <FileSections />
          </Stack>
          <Stack spacing={2}>
            <ReviewSections />
            <Timeline />
            <ProcessDescription />
          </Stack>
        </Box>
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
