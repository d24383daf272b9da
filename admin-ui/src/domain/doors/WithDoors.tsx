import { useState } from 'react';
import type { ReactNode } from 'react';
import type { BatchDoor, Door, Order } from '@contract';
import { describeOrder } from '@/domain/orders/describe';
import { DialogBody, DialogFrame } from '@/shared/dialogs/DialogFrame';
import { NotLoaded } from '@/shared/ui/LoadFailure';
import { hasLines, hasSchedule, useBatchDoors, useDoors } from './useDoors';
import type { Batch } from './useDoors';

interface Props {
  order: Order;
  batch?: Batch;
  /** Wraps the spinner or the error that is shown until the lines have been read. */
  frame?: (waiting: ReactNode) => ReactNode;
  children: (doors: Door[], ofBatch: BatchDoor[]) => ReactNode;
}

/** Use this as `frame` when the children are a whole dialog. */
export const waitingIn = (title: string, order: Order) =>
  function frame(waiting: ReactNode) {
    return (
      <DialogFrame subtitle={describeOrder(order)} title={title}>
        <DialogBody>{waiting}</DialogBody>
      </DialogFrame>
    );
  };

const NONE: never[] = [];

/** Draws its children once it has an order's lines and a batch's, where they have any. */
export function WithDoors({ order, batch, frame = (waiting) => waiting, children }: Props) {
  const schedule = useDoors(order);
  const held = useBatchDoors(batch);
  const doors = hasSchedule(order) ? schedule.data : NONE;
  const ofBatch = batch && hasLines(batch) ? held.data : NONE;
  // A failed read must not take away a form that is being filled in.
  const [last, setLast] = useState(doors);
  if (doors && doors !== last) setLast(doors);
  const known = doors ?? last;
  if (known && ofBatch) return children(known, ofBatch);
  const query = schedule.error ? schedule : held;
  return frame(<NotLoaded query={query} whatFailed="获取门窗明细失败" />);
}
