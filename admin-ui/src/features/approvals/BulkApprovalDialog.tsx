import { Checkbox, FormControlLabel, Stack, TextField } from '@mui/material';
import { useState } from 'react';
import { can, checkInput, outboundDecisionInput, unscrapped } from '@contract';
import type { Authority, Order, OutboundBatch } from '@contract';
import { BatchDoors } from '@/domain/doors/BatchDoors';
import { MendedLinesNotice } from '@/domain/doors/MendedLinesNotice';
import { describeEach, describeLines } from '@/domain/orders/describe';
import { EarlierRejections } from '@/domain/orders/EarlierRejections';
import { OrderFacts } from '@/domain/queues/ticked/OrderFacts';
import { TICKED_BATCHES, TICKED_ORDERS } from '@/domain/queues/ticked/sources';
import type { RowProps, TickedProps, TickedStep } from '@/domain/queues/ticked/step';
import { TickedDialog } from '@/domain/queues/ticked/TickedDialog';
import { mayTake, unless } from '@/domain/shipments/BatchButton';
import { printSaved } from '@/domain/shipments/PrintTruckButton';
import { ViewDocumentButton } from '@/domain/shipments/ViewDocumentButton';
import { LatestComment } from '@/features/comments';
import { MoneyLine } from '@/features/money';
import { useCurrentUser } from '@/shared/api/currentUser';
import { APPROVAL_NOTES, ASK_AN_ADMIN, OVERRIDE_LABEL, overrideProblem } from './approval-notes';

/** A batch with its whole order. */
type Row = OutboundBatch & { order: Order };

/** An admin's reason to pass the order's hold, or null while they have not chosen to. */
type Override = string | null;

async function read(ids: number[]): Promise<Row[]> {
  const batches = await TICKED_BATCHES.read(ids);
  const orders = await TICKED_ORDERS.read([...new Set(batches.map((batch) => batch.order_id))]);
  return batches.flatMap((batch) =>
    orders.filter(({ id }) => id === batch.order_id).map((order) => ({ ...batch, order })),
  );
}

const OverrideInputs = ({ draft, setDraft }: RowProps<Row, Override>) => (
  <>
    <FormControlLabel
      label={OVERRIDE_LABEL}
      control={
        <Checkbox
          size="small"
          checked={draft !== null}
          onChange={(_, isOn) => setDraft(isOn ? '' : null)}
        />
      }
    />
    {draft !== null && (
      <TextField
        label="特批的理由"
        required
        multiline
        value={draft}
        onChange={({ target }) => setDraft(target.value)}
      />
    )}
  </>
);

function Details(props: RowProps<Row, Override>) {
  const { row: batch } = props;
  const { order } = batch;
  const mayOverride = can(useCurrentUser(), 'orders.override');
  const shipped = describeEach(order, (item) => item.outbound_quantity);
  const facts = [batch.vehicle, shipped && `此前已出库${shipped}`, batch.notes].filter(Boolean);
  return (
    <>
      <Stack direction="row" sx={{ alignItems: 'center', gap: 0.5 }}>
        <span>本次出库：{describeLines(batch.batch_items)}</span>
        <ViewDocumentButton batch={batch} asIcon />
      </Stack>
      <OrderFacts order={order} doors={facts.join(' · ')} />
      <MoneyLine orderId={order.id} batch={batch} />
      <MendedLinesNotice batch={batch} />
      <EarlierRejections orderId={order.id} batchId={batch.id} />
      <LatestComment orderId={order.id} />
      <BatchDoors batch={batch} />
      {order.hold && mayOverride && <OverrideInputs {...props} />}
    </>
  );
}

const decisionOn = ({ order, version }: Row, override: Override) => ({
  approval_status: 'approved' as const,
  version,
  ...(order.hold && override !== null
    ? { despite_hold: true, approval_notes: override }
    : { approval_notes: APPROVAL_NOTES }),
});

function holdObstacle(user: Authority, batch: Row, override: Override) {
  if (!batch.order.hold) return undefined;
  if (!can(user, 'orders.override')) return ASK_AN_ADMIN;
  if (override === null) return '解除暂停后才能通过，或特批这一批。';
  const { errors } = checkInput(outboundDecisionInput, decisionOn(batch, override));
  return overrideProblem(override) ?? errors?.approval_notes;
}

const approval = (user: Authority): TickedStep<Row, 'decideOutbound', Override> => ({
  title: '批量出库审批',
  hint: '确认后立即生效，不能撤销。要拒绝或填写意见，请逐批审阅。',
  source: { ...TICKED_BATCHES, read },
  verb: 'decideOutbound',
  deed: '通过',
  failure: '审批操作失败',
  draft: () => null,
  Details,
  obstacle: (batch, override) =>
    unless((it) => mayTake(user, 'decideOutbound', it))(batch) ??
    unscrapped(batch.order) ??
    holdObstacle(user, batch, override),
  params: (batch, override) => ({ id: batch.id, ...decisionOn(batch, override) }),
  after: printSaved,
});

export function BulkApprovalDialog(props: TickedProps) {
  const user = useCurrentUser();
  const [step] = useState(() => approval(user));
  return <TickedDialog {...props} step={step} />;
}
