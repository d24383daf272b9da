import { canTake, FILE_FIELD, sheetsToReplace } from '@contract';
import type { Order } from '@contract';
import { SHEETS_IN_DOUBT } from '@/domain/orders/changeNotices';
import { useCurrentUser } from '@/shared/api/currentUser';
import { DialogButton } from '@/shared/dialogs/DialogButton';
import { lazyDialogsOf } from '@/shared/dialogs/lazyDialog';
import { describeDeed } from '@/shared/text/describe';
import { ActionNotice } from '@/shared/ui/ActionNotice';

const sheetDialog = lazyDialogsOf(() => import('./ConfirmSheetsDialog'));
const requestDialog = lazyDialogsOf(() => import('./requestDialogs'));
const ConfirmSheetsDialog = sheetDialog('复核单据', 'ConfirmSheetsDialog');
const DecideRequestDialog = requestDialog('变更申请', 'DecideRequestDialog');
const ViewRequestDialog = requestDialog('变更申请', 'ViewRequestDialog');
const WithdrawRequestDialog = requestDialog('变更申请', 'WithdrawRequestDialog');

function OpenRequest({ order }: { order: Order }) {
  const user = useCurrentUser();
  const request = order.open_change_request;
  if (!request) return null;
  const decides = canTake(user, 'decideChange', order);
  const RequestDialog = decides ? DecideRequestDialog : ViewRequestDialog;
  return (
    <ActionNotice
      severity="info"
      name="变更申请"
      title="有变更申请等待管理员审批，通过前订单不变"
      text={`原因：${request.reason}`}
      deed={describeDeed(request.user, request.created_at)}
    >
      {canTake(user, 'withdrawChange', order) && (!decides || user.id === order.owner.id) && (
        <DialogButton dialog={<WithdrawRequestDialog order={order} requestId={request.id} />}>
          撤回申请
        </DialogButton>
      )}
      <DialogButton
        variant={decides ? 'contained' : 'outlined'}
        dialog={<RequestDialog order={order} requestId={request.id} />}
      >
        {decides ? '审批变更' : '查看申请'}
      </DialogButton>
    </ActionNotice>
  );
}

function Recheck({ order }: { order: Order }) {
  const user = useCurrentUser();
  const priced = sheetsToReplace(order).map((sheet) => FILE_FIELD[sheet].label);
  const reasons = [
    order.needs_recheck && SHEETS_IN_DOUBT,
    priced.length > 0 &&
      `${priced.join('和')}与销售单是同一份文件，上面有价格，车间打不开，要由技术员换成不带价格的`,
  ].filter(Boolean);
  if (reasons.length === 0) return null;
  return (
    <ActionNotice
      severity="warning"
      name="单据待复核"
      title="单据待复核"
      text={`${reasons.join('。')}。`}
    >
      {canTake(user, 'confirmSheets', order) && (
        <DialogButton variant="contained" dialog={<ConfirmSheetsDialog order={order} />}>
          复核单据
        </DialogButton>
      )}
    </ActionNotice>
  );
}

/** Says on the order's page what a change after review is still waiting for. */
export const ChangeBanners = ({ order }: { order: Order }) => (
  <>
    <OpenRequest order={order} />
    <Recheck order={order} />
  </>
);
