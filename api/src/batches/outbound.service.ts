import { Injectable } from '@nestjs/common';
import {
  FILE_MESSAGES,
  availableToShip,
  overOutboundMessage,
  sameTotals,
  sumBy,
  totalsByType,
} from '@contract';
import type {
  EventType,
  OutboundBatchInput,
  ProductLine,
  ResubmitOutboundInput,
  VersionInput,
} from '@contract';
import { requireUpload } from '@api/files/upload';
import type { Uploads } from '@api/files/upload';
import { recordLoad } from '@api/labels/labels.service';
import { OutboundBatchRow, OutboundItemRow } from '@api/order-core/entities';
import type { TypeQuantity } from '@api/order-core/entities';
import type { OrderRecord, WithLines } from '@api/order-core/read/order-record';
import { loadBatchDoors } from '@api/order-core/read/schedule';
import { snapshotOf } from '@api/order-core/write/batch-events';
import { holdDoors, releaseDoors } from '@api/order-core/write/door-stock';
import type { OrderWrite } from '@api/order-core/write/order-write';
import { OrderWriter } from '@api/order-core/write/order-writer';
import { admitOutbound } from '@api/order-core/write/outbound-admission';
import { insertRow, updateRow } from '@api/platform/database/rows';
import { badField, requireCurrent } from '@api/platform/refusal';
import type { Requester } from '@api/users/requester';
import { freeBatchNumber, newBatchNumber } from './batch-rules';
import { chooseStock } from './choose-stock';
import type { ChosenStock } from './choose-stock';

const UNRESERVED_STOCK = {
  movement: 'shipment',
  of: availableToShip,
  exceeded: overOutboundMessage,
} as const;

/** Without new items, a batch of one type takes the new quantity, and any other keeps its own. */
function resubmittedItems(
  record: OrderRecord,
  before: TypeQuantity[],
  input: ResubmitOutboundInput,
): ProductLine[] {
  if (input.batch_items) return input.batch_items;
  const total = sumBy(before, (line) => line.quantity);
  const { quantity = total } = input;
  if (before.length > 1 && quantity !== total) {
    throw badField('quantity', '该批次有多个产品类型，修改数量时请填写每种产品的数量');
  }
  return before.map((line) => ({
    product_type_name: record.productType(line.product_type_id).name,
    quantity: before.length > 1 ? line.quantity : quantity,
  }));
}

/** A batch that comes back with the same quantities and no `doors` keeps its lines. */
async function resubmittedStock(
  write: OrderWrite,
  before: WithLines<OutboundBatchRow>,
  input: ResubmitOutboundInput,
): Promise<ChosenStock> {
  if (input.doors) return chooseStock(write, input, UNRESERVED_STOCK);
  const { record, transaction } = write;
  const batch_items = resubmittedItems(record, before.lines, input);
  // Lines that an earlier release assumed are not kept.
  const held =
    before.door_choice === 'named'
      ? await loadBatchDoors(transaction, record, { outbound_batch_id: before.id })
      : [];
  const doors = sameTotals(totalsByType(held), batch_items) ? held : undefined;
  return chooseStock(write, { batch_items, doors }, UNRESERVED_STOCK);
}

async function submit(
  write: OrderWrite,
  event: EventType,
  batch: OutboundBatchRow,
  { lines, doors }: ChosenStock,
  input: ResubmitOutboundInput,
  uploads: Uploads,
) {
  const document = requireUpload(uploads, 'outbound_file', FILE_MESSAGES.outboundFileMissing);
  await write.transaction.insert(
    OutboundItemRow,
    lines.map((line) => ({ ...line, batch_id: batch.id })),
  );
  await holdDoors(write, { outbound_batch_id: batch.id }, doors);
  await write.attach('outbound_file', document, batch.id);
  write.batchId = batch.id;
  const changes = await recordLoad(write, batch, input);
  write.log(event, {
    notes: batch.notes,
    batch: snapshotOf('outbound', batch, lines),
    ...(changes.length > 0 && { changes }),
  });
}

@Injectable()
export class OutboundService {
  constructor(private readonly writer: OrderWriter) {}

  request(actor: Requester, orderId: number, input: OutboundBatchInput, uploads: Uploads) {
    return this.writer.takeStep(actor, orderId, {
      action: 'requestOutbound',
      apply: async (write) => {
        const { record, now } = write;
        const chosen = await chooseStock(write, input, UNRESERVED_STOCK);
        // The version is judged after the stock, since a shortage is the more useful thing to hear.
        requireCurrent('该订单', record.order.version, input.version);
        const batch = await insertRow(write.transaction, OutboundBatchRow, {
          order_id: orderId,
          batch_number: newBatchNumber(input, record.parts.outbound),
          notes: input.notes ?? '',
          user_id: actor.id,
          owner_id: actor.id,
          created_at: now,
          outbound_at: now,
          door_choice: chosen.door_choice,
        });
        await submit(write, 'outbound_requested', batch, chosen, input, uploads);
      },
    });
  }

  async resubmit(actor: Requester, id: number, input: ResubmitOutboundInput, uploads: Uploads) {
    return this.writer.takeStep(actor, await this.writer.orderOf(OutboundBatchRow, id), {
      action: 'resubmitOutbound',
      admit: admitOutbound(id, { verb: '重新提交', owner: actor, version: input.version }),
      apply: async (write) => {
        const { record, transaction } = write;
        const before = record.outboundBatch(id);
        const chosen = await resubmittedStock(write, before, input);
        const others = record.parts.outbound.filter((batch) => batch.id !== id);
        const afresh = {
          batch_number: freeBatchNumber(input.batch_number ?? before.batch_number, others),
          notes: input.notes ?? before.notes,
          version: before.version + 1,
          outbound_at: write.now,
          approval_status: 'pending' as const,
          approval_notes: '',
          decided_by: null,
          decided_at: null,
          door_choice: chosen.door_choice,
        };
        await updateRow(transaction, OutboundBatchRow, id, afresh);
        await transaction.delete(OutboundItemRow, { batch_id: id });
        if (before.door_choice) await releaseDoors(write, id);
        await submit(
          write,
          'outbound_resubmitted',
          { ...before, ...afresh },
          chosen,
          input,
          uploads,
        );
      },
    });
  }

  complete(actor: Requester, orderId: number, { version }: VersionInput = {}) {
    return this.writer.takeStep(actor, orderId, {
      action: 'completeOutbound',
      version,
      apply: (write) => {
        const { order, now } = write;
        write.set({
          inbound_completed_by: order.inbound_completed_by ?? actor.id,
          inbound_completed_at: order.inbound_completed_at ?? now,
          outbound_completed_by: actor.id,
          outbound_completed_at: now,
        });
        write.log('outbound_completed');
      },
    });
  }

  async attachSignedNote(actor: Requester, id: number, uploads: Uploads) {
    const note = requireUpload(uploads, 'signed_note', FILE_MESSAGES.signedNoteMissing);
    return this.writer.takeStep(actor, await this.writer.orderOf(OutboundBatchRow, id), {
      action: 'attachSignedNote',
      admit: admitOutbound(id, { verb: '上传签收单' }),
      apply: async (write) => {
        const batch = write.record.outboundBatch(id);
        await write.attach('signed_note', note, id);
        write.batchId = id;
        write.log('signed_note_attached', { batch: snapshotOf('outbound', batch, batch.lines) });
      },
    });
  }
}
