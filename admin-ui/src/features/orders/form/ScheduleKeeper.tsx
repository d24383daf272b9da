import { Alert } from '@mui/material';
import { useEffect, useState } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { asEntered, compareSchedules, describeDifference } from '@contract';
import type { Order } from '@contract';
import { hasSchedule, useDoors } from '@/domain/doors/useDoors';
import { follow } from '@/shared/form/FormKeeper';
import { saysTheSame } from '@/shared/form/own-edits';
import { itemsFor, valuesOf } from './orderValues';
import type { OrderValues } from './orderValues';
import { withOwnLines } from './own-lines';

const NO_DOORS: never[] = [];

/**
 * Does for the door lines what `FormKeeper` does for the other inputs. The stored lines are read
 * apart from the order, so they are not among the form's defaults.
 */
export function ScheduleKeeper({ order }: { order: Order }) {
  const { getValues, setValue, clearErrors } = useFormContext<OrderValues>();
  const [doors, items] = useWatch<OrderValues, ['doors', 'order_items']>({
    name: ['doors', 'order_items'],
  });
  const query = useDoors(order);
  const current = query.isPlaceholderData ? undefined : query.data;
  const stored = hasSchedule(order) ? current : NO_DOORS;
  const [hadSchedule] = useState(hasSchedule(order));

  useEffect(() => {
    const { doors: own, doors_base: base } = getValues();
    if (!own || !base || !stored) return;
    const lines = stored.map(asEntered);
    if (base.version === order.version && saysTheSame(base.lines, lines)) return;
    const merged = withOwnLines(base.lines, own, lines);
    follow(() => {
      setValue('doors_base', { version: order.version, lines });
      setValue('doors', describeDifference(compareSchedules(stored, merged)) ? merged : null);
    });
    clearErrors('doors');
  }, [doors, stored, order.version, getValues, setValue, clearErrors]);

  // With a schedule the quantities are its sums, whatever merging them by type would give.
  useEffect(() => {
    if (doors ? doors.length === 0 : !hasSchedule(order)) return;
    const sums = doors ? itemsFor(doors) : valuesOf(order).order_items;
    if (!saysTheSame(items, sums)) follow(() => setValue('order_items', sums));
  }, [doors, items, order, setValue]);

  if (hadSchedule || !hasSchedule(order)) return null;
  return (
    <Alert severity="warning">
      同事刚录入了门窗明细，数量现在由明细合计得出。请点“修改门窗明细”核对，要改的数量也在那里改。
    </Alert>
  );
}
