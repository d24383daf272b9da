import type { ComponentType } from 'react';
import { WORKFLOW } from '@contract';
import type { TodoGroup } from '@contract';
import type { OrderDialogProps } from '@/domain/orders/orderDialog';
import { OrderRowDialog } from '@/domain/queues/RowDialog';
import { OutboundDecisionDialog } from '@/features/approvals';
import {
  CompleteInboundDialog,
  CompleteOutboundDialog,
  InboundDialog,
  OutboundDialog,
  OutboundRecordsDialog,
} from '@/features/batches';
import { ProductionSheetDialog, StartProductionDialog } from '@/features/production';
import { PlacementReviewDialog, TechnicalReviewDialog } from '@/features/reviews';
import { KeptDialog } from '@/shared/dialogs/DialogHost';
import type { DirectKind } from './directKinds';

/** When several batches wait, or none does any more, the order's records show them all. */
function DecisionDialog({ order }: OrderDialogProps) {
  const [only, another] = order.outbound_batches.filter(
    (batch) => batch.approval_status === 'pending',
  );
  if (!only || another) return <OutboundRecordsDialog order={order} />;
  return (
    <KeptDialog>
      <OutboundDecisionDialog batch={only} />
    </KeptDialog>
  );
}

const DIALOGS: Record<DirectKind, ComponentType<OrderDialogProps>> = {
  reviewTechnical: TechnicalReviewDialog,
  reviewPlacement: PlacementReviewDialog,
  uploadProductionSheet: ProductionSheetDialog,
  startProduction: StartProductionDialog,
  recordInbound: InboundDialog,
  completeInbound: CompleteInboundDialog,
  requestOutbound: OutboundDialog,
  decideOutbound: DecisionDialog,
  completeOutbound: CompleteOutboundDialog,
};

interface Props {
  kind: DirectKind;
  item: TodoGroup['items'][number];
}

/** The dialog of the step that a to-do waits for, with the order as it stands now. */
export default function TodoDialog({ kind, item }: Props) {
  const Dialog = DIALOGS[kind];
  return (
    <OrderRowDialog row={{ ...item, id: item.order_id }} action={kind} title={WORKFLOW[kind].label}>
      {(order) => <Dialog order={order} />}
    </OrderRowDialog>
  );
}
