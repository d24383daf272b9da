import { Alert, Checkbox, FormControlLabel } from '@mui/material';
import { useMemo, useState } from 'react';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { returnInput, reversalInput, scrapInput, totalsByType, uncounted } from '@contract';
import type { BatchDoor, Door, Order } from '@contract';
import { LinePicker } from '@/domain/doors/LinePicker';
import { offerOf } from '@/domain/doors/offer';
import type { Offer, Scope } from '@/domain/doors/offer';
import { checkPicked, chosenIn, everythingIn } from '@/domain/doors/picks';
import type { Picks } from '@/domain/doors/picks';
import type { Batch } from '@/domain/doors/useDoors';
import { waitingIn, WithDoors } from '@/domain/doors/WithDoors';
import { RequestNotice } from '@/domain/orders/changeNotices';
import { describeOrder } from '@/domain/orders/describe';
import { ObstacleDialog } from '@/domain/orders/ObstacleDialog';
import type { OrderDialogProps } from '@/domain/orders/orderDialog';
import { ReasonInput } from '@/domain/orders/reasonInputs';
import { StepDialog } from '@/domain/orders/StepDialog';
import { BatchFacts } from '@/domain/stock/BatchFacts';
import { StockEffect, takeOff } from '@/domain/stock/StockEffect';

const CORRECTIONS = {
  reverseInbound: { kind: 'reversal', input: reversalInput },
  returnOutbound: { kind: 'return', input: returnInput },
  scrap: { kind: 'scrap', input: scrapInput },
} as const;

type Values = { doors: Picks; reason: string; scrap: boolean };

interface Props extends OrderDialogProps, Pick<Scope, 'cap'> {
  verb: keyof typeof CORRECTIONS;
  /** The batch that is corrected, if one is. */
  batch?: Batch;
  /** The version that was seen, of the order or of the batch. */
  version: number;
  title: string;
  color?: 'error';
  success: string;
  failure: string;
  exampleReason: string;
  /** Starts with all that may be taken, and not with nothing. */
  startsFull?: boolean;
  /** Works out the effect of taking these quantities. `scrap` is the form's input of that name. */
  effect: (taken: ReturnType<typeof totalsByType>, scrap: boolean) => ReactNode;
}

/** A total that will be refused has no effect to show. */
function Effect({ offer, effect }: { offer: Offer } & Pick<Props, 'effect'>) {
  const [picks, scrap] = useWatch<Values, ['doors', 'scrap']>({ name: ['doors', 'scrap'] });
  const taken = totalsByType(chosenIn(picks, offer.slots)).filter((total) =>
    offer.types.some(
      ({ name, room }) => name === total.product_type_name && total.quantity <= room,
    ),
  );
  return effect(taken, scrap);
}

function CorrectionForm(props: Props & { doors: Door[]; ofBatch: BatchDoor[] }) {
  const { order, batch, verb, version, cap, doors, ofBatch } = props;
  const { kind, input } = CORRECTIONS[verb];
  const { own, wide } = useMemo(() => {
    const first = ofBatch.map((row) => ({ ...row, quantity: row.remaining_quantity }));
    const narrow = offerOf(kind, order, doors, { cap, first, onlyFirst: true });
    const isUsable = first.length > 0 && narrow.types.some(({ room }) => room > 0);
    return { own: isUsable && narrow, wide: offerOf(kind, order, doors, { cap, first }) };
  }, [kind, cap, order, doors, ofBatch]);
  const [isWide, setWide] = useState(false);
  const offer = own && !isWide ? own : wide;
  const [defaultValues] = useState<Values>(() => ({
    doors: props.startsFull ? everythingIn(offer) : {},
    reason: '',
    scrap: false,
  }));

  return (
    <StepDialog
      order={order}
      batch={batch}
      verb={verb}
      title={props.title}
      submitLabel={`确认${offer.verb}`}
      color={props.color}
      success={props.success}
      failure={props.failure}
      defaultValues={defaultValues}
      check={(values) => checkPicked(input, { ...values, version }, offer)}
    >
      <RequestNotice order={order} />
      {batch && <BatchFacts batch={batch} />}
      <LinePicker offer={offer}>
        {own && (
          <FormControlLabel
            label="也列出本批次以外的明细"
            control={<Checkbox size="small" checked={isWide} onChange={(_, on) => setWide(on)} />}
          />
        )}
      </LinePicker>
      <Effect offer={offer} effect={props.effect} />
      <ReasonInput example={props.exampleReason} />
    </StepDialog>
  );
}

/** A correction that takes stock, by line or by type, and shows its effect first. */
export function StockCorrectionDialog(props: Props) {
  const { order, batch, title } = props;
  const obstacle = uncounted(order);
  if (obstacle) return <ObstacleDialog subtitle={describeOrder(order)} {...{ title, obstacle }} />;
  return (
    <WithDoors order={order} batch={batch} frame={waitingIn(title, order)}>
      {(doors, ofBatch) => <CorrectionForm {...props} doors={doors} ofBatch={ofBatch} />}
    </WithDoors>
  );
}

/** The `effect` of a correction that lowers what was received. */
export const lessInbound = (order: Order, advice: string): Props['effect'] =>
  function effect(taken) {
    return (
      <>
        <StockEffect
          order={order}
          effects={takeOff(order, 'inbound_quantity', taken)}
          show={['已入库', '待入库', '可出库']}
        />
        <Alert severity="info" role="note">
          {advice}
        </Alert>
      </>
    );
  };
