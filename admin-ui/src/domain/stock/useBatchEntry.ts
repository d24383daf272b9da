import { useState } from 'react';
import type { Order, OrderItem } from '@contract';
import { useLiveOrder } from './useLiveOrder';

/**
 * Holds the state of a dialog in which batches are entered one after another. The chosen type
 * changes when the user picks another or records a batch. Polling chooses a type only while none is
 * chosen.
 */
export function useBatchEntry(opened: Order, remaining: (item: OrderItem) => number) {
  const { order, update } = useLiveOrder(opened);
  const openItemId = ({ order_items }: Order, preferredId?: number) => {
    const open = order_items.filter((item) => remaining(item) > 0);
    return (open.find((item) => item.id === preferredId) ?? open[0])?.id;
  };
  const [itemId, setItemId] = useState(() => openItemId(order));
  if (itemId === undefined && openItemId(order)) setItemId(openItemId(order));
  const [recorded, setRecorded] = useState(0);

  return {
    order,
    item: order.order_items.find((item) => item.id === itemId),
    /** Changes when the form should start afresh. Choosing another type keeps what was typed. */
    formKey: recorded,
    select: (item: OrderItem) => setItemId(item.id),
    onRecorded: (latest: Order) => {
      update(latest);
      setItemId(openItemId(latest, itemId));
      setRecorded((count) => count + 1);
    },
  };
}
