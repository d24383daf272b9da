import { Button } from '@mui/material';
import type { ButtonProps } from '@mui/material';
import type { ComponentType } from 'react';
import { Link } from 'react-router-dom';
import { canTake, WORKFLOW } from '@contract';
import type { Action, Order } from '@contract';
import { DialogButton } from '@/shared/dialogs/DialogButton';
import { useCurrentUser } from '@/shared/api/currentUser';
import { AcknowledgeChangeDialog } from '@/features/corrections/AcknowledgeChangeDialog';
import type { OrderDialogProps } from './orderDialog';
import { CompleteOutboundDialog } from '@/features/outbound/CompleteOutboundDialog';
import { OutboundDialog } from '@/features/outbound/OutboundDialog';
import { OutboundRecordsDialog } from '@/features/outbound/OutboundRecordsDialog';
import { ProductionSheetDialog } from '@/features/production/ProductionSheetDialog';
import { PlacementReviewDialog } from '@/features/reviews/PlacementReviewDialog';
import { TechnicalReviewDialog } from '@/features/reviews/TechnicalReviewDialog';
import { VerdictButtons } from './VerdictButtons';
import { CompleteInboundDialog } from '@/features/inbound/CompleteInboundDialog';
import { InboundDialog } from '@/features/inbound/InboundDialog';
import { StartProductionDialog } from '@/features/production/StartProductionDialog';

interface ControlProps extends Pick<ButtonProps, 'size' | 'variant'> {
  order: Order;
  label: string;
}

const opens = (Dialog: ComponentType<OrderDialogProps>, ownLabel?: string) =>
  function Opener({ order, label, ...look }: ControlProps) {
    return (
      <DialogButton {...look} dialog={(close) => <Dialog order={order} onClose={close} />}>
        {ownLabel ?? label}
      </DialogButton>
    );
  };

const decides = (Dialog: ComponentType<OrderDialogProps & { approve: boolean }>) =>
  function Verdicts({ order, size }: ControlProps) {
    return (
      <VerdictButtons
        size={size}
        dialog={(approve, close) => <Dialog order={order} approve={approve} onClose={close} />}
      />
    );
  };

/** How each action of the workflow is taken. One that is missing here gets no button. */
const CONTROLS: Partial<Record<Action, ComponentType<ControlProps>>> = {
  resubmit: ({ order, size, variant }) => (
    <Button component={Link} to={`/orders/${order.id}/edit`} size={size} variant={variant}>
      修改并重新提交
    </Button>
  ),
  reviewTechnical: decides(TechnicalReviewDialog),
  reviewPlacement: decides(PlacementReviewDialog),
  uploadProductionSheet: opens(ProductionSheetDialog),
  acknowledgeChange: opens(AcknowledgeChangeDialog),
  startProduction: opens(StartProductionDialog),
  recordInbound: opens(InboundDialog),
  completeInbound: opens(CompleteInboundDialog),
  requestOutbound: opens(OutboundDialog, '分批出库'),
  resubmitOutbound: opens(OutboundRecordsDialog, '查看被拒批次'),
  decideOutbound: opens(OutboundRecordsDialog),
  completeOutbound: opens(CompleteOutboundDialog),
};

interface Props extends Pick<ButtonProps, 'size' | 'variant'> {
  order: Order;
  actions: Action[];
}

/** The buttons for those of the actions that this user can take on the order now. */
export function ActionButtons({ order, actions, size = 'small', variant = 'contained' }: Props) {
  const user = useCurrentUser();
  return actions.map((action) => {
    const Control = CONTROLS[action];
    if (!Control || !canTake(user, action, order)) return null;
    return (
      <Control
        key={action}
        order={order}
        label={WORKFLOW[action].label}
        size={size}
        variant={variant}
      />
    );
  });
}
