import { outboundBatchInput, suggestBatchNumber } from '@contract';
import type { Order } from '@contract';
import type { Offer } from '@/domain/doors/offer';
import { checkPicked, countIn } from '@/domain/doors/picks';
import type { Picks } from '@/domain/doors/picks';
import { withExtras } from '@/shared/form/checks';
import { MADE, withDocument } from './document';

/**
 * The request for a batch of these picks, with the next free number and a written 出库单. It names
 * the order's version, since that file repeats the order's address and lines.
 */
export function pickedShipment(order: Order, offer: Offer, picks: Picks, vehicle?: string) {
  const fields = {
    doors: picks,
    quantity: countIn(picks, offer.slots),
    batch_number: suggestBatchNumber('', '出库', order.outbound_batches),
    if_number_taken: 'next',
    vehicle,
    version: order.version,
  };
  const checked = checkPicked(outboundBatchInput, fields, offer);
  return withExtras(withDocument(checked, MADE, order, offer), { id: order.id });
}
