import { Alert, AlertTitle, Box, Stack } from '@mui/material';
import { useState } from 'react';
import { EditBase, useEditContext } from 'react-admin';
import { useNavigate, useParams } from 'react-router-dom';
import {
  FILE_MESSAGES,
  isEntitled,
  obstacleTo,
  ORDER_STATUS,
  ownerTitle,
  ownsOrOverrides,
} from '@contract';
import type { Authority, Order } from '@contract';
import { describeOrder } from '@/domain/orders/describe';
import { OrderUnavailable } from '@/domain/orders/OrderUnavailable';
import { StaleOrder } from '@/domain/orders/StaleOrder';
import { ORDER_SNAPSHOT } from '@/domain/orders/useOrder';
import { PATHS } from '@/domain/pages/paths';
import { useCurrentUser } from '@/shared/api/currentUser';
import { useSaveCommand } from '@/shared/api/useCommand';
import { withExtras } from '@/shared/form/checks';
import { CommandForm } from '@/shared/form/CommandForm';
import { SubmitBar } from '@/shared/form/SubmitBar';
import { describePerson } from '@/shared/text/describe';
import { PageHeader } from '@/shared/ui/PageHeader';
import { useRedirectAfter } from '@/shared/ui/useRedirectAfter';
import { OrderInputs } from './OrderInputs';
import { checkOrder, dueDateDoubt, linesBehind, valuesOf } from './orderValues';
import type { OrderValues } from './orderValues';

const REDIRECT_MS = 2000;

function whyNot(user: Authority, order: Order): string | undefined {
  if (isEntitled(user, 'resubmit', order)) return obstacleTo('resubmit', order);
  if (ownsOrOverrides(user, order.owner.id)) return '您的角色已不能提交订单，请联系管理员重新提交';
  return `只有${ownerTitle(order)}${describePerson(order.owner)}或管理员可以重新提交该订单`;
}

function Resubmitted({ orderPage }: { orderPage: string }) {
  useRedirectAfter(REDIRECT_MS, orderPage);
  return (
    <Alert severity="success">
      <AlertTitle>订单已成功重新提交！</AlertTitle>
      即将返回订单详情。
    </Alert>
  );
}

function ResubmitForm({ opened }: { opened: Order }) {
  const [order, setOrder] = useState(opened);
  const navigate = useNavigate();
  const [done, setDone] = useState(false);
  const command = useSaveCommand({
    failure: '重新提交订单失败，请重试',
    onSuccess: () => setDone(true),
  });
  const orderPage = PATHS.order(order.id);

  if (done) return <Resubmitted orderPage={orderPage} />;

  const missing = order.sales_file_name
    ? {}
    : { sales_file: FILE_MESSAGES.salesFileMissingOnResubmit };
  const check = (values: OrderValues) =>
    withExtras(
      checkOrder(values, missing),
      { step: 'resubmit', version: order.version },
      { doors: linesBehind(values, order) },
    );

  return (
    <CommandForm
      command={command}
      defaultValues={valuesOf(order)}
      check={check}
      doubt={dueDateDoubt(order)}
    >
      <Stack spacing={2}>
        <Alert severity="error" role="note" sx={{ whiteSpace: 'pre-line' }}>
          <AlertTitle>
            {ORDER_STATUS[order.status].label} · {describePerson(order.reviewed_by)}
          </AlertTitle>
          {order.review_notes}
        </Alert>
        <Alert severity="info" role="note">
          重新提交后，审核状态将重置，订单号不变。
          {order.status === 'order_placement_rejected'
            ? '订单将重新经过技术审核、下单审核，然后进入生产。'
            : '订单将回到待技术审核队列。'}
        </Alert>
        <OrderInputs existing={order} />
        <SubmitBar
          command={command}
          submitLabel="重新提交订单"
          whenStale={<StaleOrder command={command} order={order} onGoOn={setOrder} />}
          onCancel={() => void navigate(orderPage)}
        />
      </Stack>
    </CommandForm>
  );
}

function Resubmission() {
  const user = useCurrentUser();
  const { record: order, ...query } = useEditContext<Order>();
  if (!order) {
    return <OrderUnavailable query={query} gone="订单不存在或无法访问" failed="获取订单详情失败" />;
  }
  const refusal = whyNot(user, order);
  return (
    <Box sx={{ maxWidth: 860 }}>
      <PageHeader
        title="重新提交订单"
        subtitle={describeOrder(order)}
        back={{ to: PATHS.order(order.id), label: '返回订单详情' }}
      />
      {refusal ? <Alert severity="warning">{refusal}</Alert> : <ResubmitForm opened={order} />}
    </Box>
  );
}

/** Corrects a rejected order and sends it back to review. */
export default function OrderEdit() {
  const id = Number(useParams().id);
  return (
    <EditBase key={id} id={id} mutationMode="pessimistic" queryOptions={ORDER_SNAPSHOT}>
      <Resubmission />
    </EditBase>
  );
}
