import { countLabels, describeLabelCount, isOversized, sumBy } from '@contract';
import type { LabelCodes } from '@contract';

/** The fields of a batch's request from which its number of labels can be worked out. */
export interface LabelledBatch {
  ranges?: LabelCodes[];
  doors?: { quantity: number }[];
  batch_items?: { quantity: number }[];
}

/** More labels than the batch has doors is probably a mistyped code. `holds` is what is stored. */
export function labelDoubt(batch: LabelledBatch = {}, holds: LabelCodes[] = []) {
  const { ranges = [], doors, batch_items = [] } = batch;
  const quantity = sumBy(doors ?? batch_items, (line) => line.quantity);
  // Nobody is asked to confirm what the server will refuse.
  if (countLabels(ranges) <= quantity || ranges.some((one) => isOversized(one, quantity, holds)))
    return undefined;
  return `身份标志${describeLabelCount(ranges)}，多于本批的出库数量 ${quantity}。请核对标志号：登记之后，别的批次就不能再用这些号。`;
}
