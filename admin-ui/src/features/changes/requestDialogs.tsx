import { Typography } from '@mui/material';
import { changeDecisionInput, changeWithdrawalInput, checkInput, isAnotherDoor } from '@contract';
import { describeOrder } from '@/domain/orders/describe';
import { HoldNotice } from '@/domain/orders/HoldNotice';
import type { OrderDialogProps } from '@/domain/orders/orderDialog';
import { ReasonInput } from '@/domain/orders/reasonInputs';
import { StepDialog } from '@/domain/orders/StepDialog';
import { useVerdict, VerdictInputs } from '@/domain/orders/verdict';
import { ReviewQuestions } from '@/features/comments';
import { DialogBody, DialogFrame } from '@/shared/dialogs/DialogFrame';
import { RequestDetails } from './RequestDetails';
import { useLateStock } from './useLateStock';
import { useRequest } from './useRequest';

type Props = OrderDialogProps & { requestId: number };

export const ViewRequestDialog = ({ order, requestId }: Props) => (
  <DialogFrame subtitle={describeOrder(order)} title="变更申请" width="md">
    <DialogBody>
      <RequestDetails {...useRequest(requestId)} />
    </DialogBody>
  </DialogFrame>
);

export const WithdrawRequestDialog = ({ order, requestId }: Props) => (
  <StepDialog
    order={order}
    batch={{ id: requestId }}
    title="撤回变更申请"
    submitLabel="确认撤回"
    verb="withdrawChange"
    success="变更申请已撤回"
    failure="撤回变更申请失败"
    defaultValues={{ reason: '' }}
    check={(values) => checkInput(changeWithdrawalInput, values)}
  >
    <Typography>撤回后订单保持原样，可以重新申请。</Typography>
    <ReasonInput optional />
  </StepDialog>
);

/**
 * The version is sent only if approval could scrap a receipt that the admin has not seen. Otherwise
 * a new receipt need not make the dialog stale, since the server checks each difference.
 */
export function DecideRequestDialog({ order, requestId }: Props) {
  const verdict = useVerdict('变更审批');
  const found = useRequest(requestId);
  const { request } = found;
  const approval_status = verdict.approve ? 'approved' : 'rejected';
  const mayScrap = request?.doors?.changed.some(({ before, after }) =>
    isAnotherDoor(before, after),
  );
  const version = verdict.approve && mayScrap ? order.version : undefined;
  const late = useLateStock(request);
  const remake_answers = verdict.approve ? late.answers : undefined;
  return (
    <StepDialog
      order={order}
      batch={{ id: requestId }}
      {...verdict.dialog}
      verb="decideChange"
      defaultValues={{ approval_notes: '' }}
      check={(values) =>
        checkInput(changeDecisionInput, { ...values, approval_status, version, remake_answers })
      }
      isReady={() =>
        request?.approval_status === 'pending' &&
        !(verdict.approve && (request.obstacle ?? late.problem))
      }
    >
      <HoldNotice hold={order.hold} />
      <RequestDetails {...found} late={verdict.approve ? late : undefined} />
      <ReviewQuestions order={order} owner={order.owner} />
      <VerdictInputs verdict={verdict} source="approval_notes" label="审批意见">
        <Typography color="textSecondary">
          通过后只修改以上内容。数量、门窗明细或普通下料单有变时，技术员将复核单据。
        </Typography>
      </VerdictInputs>
    </StepDialog>
  );
}
