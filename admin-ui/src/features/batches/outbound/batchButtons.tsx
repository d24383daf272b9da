import { Button } from '@mui/material';
import type { ButtonProps } from '@mui/material';
import type { ComponentType } from 'react';
import { Link } from 'react-router-dom';
import {
  APPROVAL_STATUS,
  can,
  appliesToBatch,
  ORDER_STATUS,
  ownsOrOverrides,
  WORKFLOW,
} from '@contract';
import type { Action, Authority, Order, OutboundBatch } from '@contract';
import { ReturnDialog, WithdrawOutboundDialog } from '@/features/corrections';
import { useCurrentUser } from '@/shared/api/currentUser';
import { DialogButton } from '@/shared/dialogs/DialogButton';
import type { BatchDialogProps } from '@/domain/orders/orderDialog';
import type { VerdictDialogProps } from '@/domain/orders/verdict';
import { VerdictButtons } from '@/domain/orders/VerdictButtons';
import { PATHS } from '@/domain/pages/paths';
import { BatchRowDialog } from '@/domain/queues/RowDialog';
import type { BatchRow } from '@/domain/queues/RowDialog';
import { LabelsDialog } from '@/features/labels/LabelsDialog';
import { OutboundDecisionDialog } from '@/features/approvals/OutboundDecisionDialog';
import { ResubmitBatchDialog } from './ResubmitBatchDialog';
import { SignedNoteDialog } from './SignedNoteDialog';

function mayTake(user: Authority, action: Action, batch: BatchRow): boolean {
  const { capability, from } = WORKFLOW[action];
  return (
    can(user, capability) && from.includes(batch.order.status) && appliesToBatch(action, batch)
  );
}

type IsOffered = (batch: BatchRow) => boolean;

/** For a dialog whose row offered a step that the batch, read afresh, no longer does. */
const unless = (isOffered: IsOffered) => (batch: OutboundBatch) =>
  isOffered(batch)
    ? undefined
    : `已被其他人更新，不能再这样操作。批次现在是“${APPROVAL_STATUS[batch.approval_status].label}”，` +
      `订单是“${ORDER_STATUS[batch.order.status].label}”。`;

interface Props extends Pick<ButtonProps, 'variant'> {
  batch: BatchRow;
  label: string;
  isOffered: IsOffered;
  Dialog: ComponentType<BatchDialogProps>;
}

function BatchButton({ batch, label, isOffered, Dialog, variant }: Props) {
  const dialog = (
    <BatchRowDialog row={batch} title={label} obstacle={unless(isOffered)}>
      {(whole) => <Dialog batch={whole} />}
    </BatchRowDialog>
  );
  return (
    isOffered(batch) && (
      <DialogButton variant={variant} dialog={dialog}>
        {label}
      </DialogButton>
    )
  );
}

export function DecisionButtons({ batch }: { batch: BatchRow }) {
  const user = useCurrentUser();
  const isOffered: IsOffered = (it) => mayTake(user, 'decideOutbound', it);
  const dialog = (row: BatchRow, props: VerdictDialogProps) => (
    <BatchRowDialog row={row} title="出库审批" obstacle={unless(isOffered)}>
      {(whole) => <OutboundDecisionDialog batch={whole} {...props} />}
    </BatchRowDialog>
  );
  return isOffered(batch) && <VerdictButtons row={batch} dialog={dialog} />;
}

const mayTakeOwn = (user: Authority, action: Action, batch: BatchRow) =>
  mayTake(user, action, batch) && ownsOrOverrides(user, batch.owner.id);

export function ResubmitButton({ batch }: { batch: BatchRow }) {
  const user = useCurrentUser();
  return (
    <BatchButton
      batch={batch}
      label="重新提交"
      variant="contained"
      isOffered={(it) => !it.order.outbound_completed && mayTakeOwn(user, 'resubmitOutbound', it)}
      Dialog={ResubmitBatchDialog}
    />
  );
}

export function WithdrawButton({ batch }: { batch: BatchRow }) {
  const user = useCurrentUser();
  return (
    <BatchButton
      batch={batch}
      label="撤回"
      isOffered={(it) => mayTakeOwn(user, 'withdrawOutbound', it)}
      Dialog={WithdrawOutboundDialog}
    />
  );
}

export function ReturnButton({ order, batch }: { order: Order; batch: OutboundBatch }) {
  const user = useCurrentUser();
  const isOut = batch.returned_quantity < batch.quantity;
  if (!isOut || !mayTake(user, 'returnOutbound', batch)) return null;
  return (
    <DialogButton dialog={<ReturnDialog order={order} batch={batch} />}>登记退货</DialogButton>
  );
}

export function SignedNoteButton({ batch }: { batch: BatchRow }) {
  const user = useCurrentUser();
  return (
    <BatchButton
      batch={batch}
      label={batch.signed_note_name ? '更换签收单' : '上传签收单'}
      isOffered={(it) => mayTake(user, 'attachSignedNote', it)}
      Dialog={SignedNoteDialog}
    />
  );
}

export function LabelsButton({ batch }: { batch: BatchRow }) {
  const user = useCurrentUser();
  const isEntitled = can(user, 'outbound.request') || can(user, 'warehouse.operate');
  return (
    <BatchButton
      batch={batch}
      label="车辆和标志"
      isOffered={(it) => isEntitled && ['pending', 'approved'].includes(it.approval_status)}
      Dialog={LabelsDialog}
    />
  );
}

export const PrintLink = ({ batch }: { batch: BatchRow }) => (
  <Button size="small" component={Link} to={PATHS.deliveryNote(batch.id)}>
    打印送货单
  </Button>
);
