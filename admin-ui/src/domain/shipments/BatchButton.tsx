import type { ButtonProps } from '@mui/material';
import type { ComponentType } from 'react';
import {
  APPROVAL_STATUS,
  can,
  appliesToBatch,
  ORDER_STATUS,
  ownsOrOverrides,
  WORKFLOW,
} from '@contract';
import type { Action, Authority, OutboundBatch } from '@contract';
import type { BatchDialogProps } from '@/domain/orders/orderDialog';
import { BatchRowDialog } from '@/domain/queues/RowDialog';
import type { BatchRow } from '@/domain/queues/RowDialog';
import { DialogButton } from '@/shared/dialogs/DialogButton';

export function mayTake(user: Authority, action: Action, batch: BatchRow): boolean {
  const { capability, from } = WORKFLOW[action];
  return (
    can(user, capability) && from.includes(batch.order.status) && appliesToBatch(action, batch)
  );
}

export type IsOffered = (batch: BatchRow) => boolean;

/**
 * Says why a dialog cannot go on: the batch, read afresh, no longer allows the step that its row
 * offered.
 */
export const unless = (isOffered: IsOffered) => (batch: OutboundBatch) =>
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

export function BatchButton({ batch, label, isOffered, Dialog, variant }: Props) {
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

export const mayTakeOwn = (user: Authority, action: Action, batch: BatchRow) =>
  mayTake(user, action, batch) && ownsOrOverrides(user, batch.owner.id);
