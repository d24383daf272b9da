import { Injectable } from '@nestjs/common';
import { APPROVAL_STATUS, rangesAsText, withModel } from '@contract';
import type { LabelsInput } from '@contract';
import { OutboundBatchRow } from '@api/order-core/entities';
import { snapshotOf } from '@api/order-core/write/batch-events';
import { setRanges } from '@api/order-core/write/label-ranges';
import type { OrderWrite } from '@api/order-core/write/order-write';
import { OrderWriter } from '@api/order-core/write/order-writer';
import { updateRow } from '@api/platform/database/rows';
import { wrongState } from '@api/platform/refusal';
import type { Requester } from '@api/users/requester';

/** Stores whichever of the vehicle and the ranges is given, and gives the changes for the timeline. */
export async function recordLoad(
  write: OrderWrite,
  batch: OutboundBatchRow,
  { vehicle, ranges }: Pick<LabelsInput, 'vehicle' | 'ranges'>,
) {
  const changes = ranges ? await setRanges(write, batch.id, ranges.map(withModel)) : [];
  const before = batch.vehicle ?? '';
  if (vehicle === undefined || vehicle === before) return changes;
  await updateRow(write.transaction, OutboundBatchRow, batch.id, { vehicle });
  return [{ field: 'vehicle', label: '车辆', before, after: vehicle }, ...changes];
}

@Injectable()
export class LabelsService {
  constructor(private readonly writer: OrderWriter) {}

  async set(actor: Requester, id: number, input: LabelsInput) {
    const orderId = await this.writer.orderOf(OutboundBatchRow, id);
    return this.writer.annotate(actor, orderId, async (write) => {
      const batch = write.record.outboundBatch(id);
      const status = batch.approval_status;
      if (status !== 'pending' && status !== 'approved')
        throw wrongState(`该批次${APPROVAL_STATUS[status].label}，不能登记车辆和标志`);
      const seen = input.replaces?.map(withModel);
      if (seen && rangesAsText(seen) !== rangesAsText(write.record.rangesOf(id)))
        throw wrongState('该批次的标志刚被其他人修改。请复制已填的号段，关闭后重新打开核对');
      const changes = await recordLoad(write, batch, input);
      write.batchId = id;
      if (changes.length > 0)
        write.log('labels_set', { batch: snapshotOf('outbound', batch, batch.lines), changes });
    });
  }
}
