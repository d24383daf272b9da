import { Alert, AlertTitle, Box, Stack } from '@mui/material';
import type { ComponentProps, ReactNode } from 'react';
import { canTake, isFinal } from '@contract';
import type { Order } from '@contract';
import { useCurrentUser } from '@/shared/api/currentUser';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import { DialogButton } from '@/shared/dialogs/DialogButton';
import { SHEETS_IN_DOUBT } from '@/shared/orders/changeNotices';
import { describeDeed } from '@/shared/text/describe';
import { ConfirmSheetsDialog } from './ConfirmSheetsDialog';
import { DecideRequestDialog, ViewRequestDialog, WithdrawRequestDialog } from './requestDialogs';

interface BannerProps extends Pick<ComponentProps<typeof Alert>, 'severity'> {
  name: string;
  title: string;
  text: string;
  /** Who did it, and when. */
  deed?: string;
  /** Buttons. */
  children?: ReactNode;
}

const Banner = ({ severity, name, title, text, deed, children }: BannerProps) => (
  <Alert
    severity={severity}
    role="region"
    aria-label={name}
    sx={{ '& .MuiAlert-message': { flex: 1, overflow: 'visible', minWidth: 0 } }}
  >
    <Stack direction="row" sx={{ alignItems: 'center', flexWrap: 'wrap', gap: 1 }}>
      <Box sx={{ flex: '1 1 260px', overflowWrap: 'anywhere', whiteSpace: 'pre-line' }}>
        <AlertTitle sx={{ fontWeight: 600, mt: 0, mb: 0.25 }}>{title}</AlertTitle>
        {text}
        <Box sx={{ fontSize: 12 }}>{deed}</Box>
      </Box>
      {children}
    </Stack>
  </Alert>
);

function OpenRequest({ order }: { order: Order }) {
  const user = useCurrentUser();
  const request = order.open_change_request;
  if (!request) return null;
  const opens = (Dialog: typeof ViewRequestDialog) =>
    function dialog(close: () => void) {
      return <Dialog order={order} requestId={request.id} onClose={close} />;
    };
  const decides = canTake(user, 'decideChange', order);
  return (
    <Banner
      severity="info"
      name="变更申请"
      title="有变更申请等待管理员审批，通过前订单不变"
      text={`原因：${request.reason}`}
      deed={describeDeed(request.user, request.created_at)}
    >
      {canTake(user, 'withdrawChange', order) && (!decides || user.id === order.owner.id) && (
        <DialogButton dialog={opens(WithdrawRequestDialog)}>撤回申请</DialogButton>
      )}
      <DialogButton
        variant={decides ? 'contained' : 'outlined'}
        dialog={opens(decides ? DecideRequestDialog : ViewRequestDialog)}
      >
        {decides ? '审批变更' : '查看申请'}
      </DialogButton>
    </Banner>
  );
}

/** The owner has promised the customer something, so a refusal stays in sight until they try again. */
function RejectedRequest({ order }: { order: Order }) {
  const user = useCurrentUser();
  const { data: events = [] } = useVerbQuery('getOrderEvents', { id: order.id });
  const last = events.findLast(({ type }) =>
    ['change_requested', 'change_rejected', 'amended', 'resubmitted'].includes(type),
  );
  if (last?.type !== 'change_rejected' || user.id !== order.owner.id || isFinal(order)) return null;
  return (
    <Banner
      severity="error"
      name="变更申请被拒绝"
      title="变更申请被拒绝，订单保持原样"
      text={`审批意见：${last.notes}`}
      deed={describeDeed(last.actor, last.created_at)}
    />
  );
}

function Recheck({ order }: { order: Order }) {
  const user = useCurrentUser();
  if (!order.needs_recheck) return null;
  return (
    <Banner severity="warning" name="单据待复核" title="单据待复核" text={`${SHEETS_IN_DOUBT}。`}>
      {canTake(user, 'confirmSheets', order) && (
        <DialogButton
          variant="contained"
          dialog={(close) => <ConfirmSheetsDialog order={order} onClose={close} />}
        >
          复核单据
        </DialogButton>
      )}
    </Banner>
  );
}

/** On the order's page: what its changes after review are waiting for. */
export const ChangeBanners = ({ order }: { order: Order }) => (
  <>
    <OpenRequest order={order} />
    <RejectedRequest order={order} />
    <Recheck order={order} />
  </>
);
