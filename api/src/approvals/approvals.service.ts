import { Injectable } from '@nestjs/common';
import { can } from '@contract';
import type { OutboundDecisionInput } from '@contract';
import { OutboundBatchRow } from '@api/order-core/entities';
import { snapshotOf } from '@api/order-core/write/batch-events';
import { shipDoors } from '@api/order-core/write/door-stock';
import { freeRanges } from '@api/order-core/write/label-ranges';
import { OrderWriter } from '@api/order-core/write/order-writer';
import { admitOutbound } from '@api/order-core/write/outbound-admission';
import { updateRow } from '@api/platform/database/rows';
import { badField, forbidden } from '@api/platform/refusal';
import type { Requester } from '@api/users/requester';

function checkOverride(actor: Requester, input: OutboundDecisionInput): void {
  if (!input.despite_hold) return;
  if (!can(actor, 'orders.override')) throw forbidden('只有管理员可以在暂停期间特批出库');
  if (!input.approval_notes) throw badField('approval_notes', '特批出库时必须填写审批意见');
}

@Injectable()
export class ApprovalsService {
  constructor(private readonly writer: OrderWriter) {}

  async decideOutbound(actor: Requester, id: number, input: OutboundDecisionInput) {
    const { approval_status, approval_notes = '', version } = input;
    checkOverride(actor, input);
    return this.writer.takeStep(actor, await this.writer.orderOf(OutboundBatchRow, id), {
      action: 'decideOutbound',
      passesHold: approval_status === 'rejected' || input.despite_hold,
      admit: admitOutbound(id, { verb: '再审批', version }),
      apply: async (write) => {
        const batch = write.record.outboundBatch(id);
        const isApproved = approval_status === 'approved';
        await updateRow(write.transaction, OutboundBatchRow, id, {
          approval_status,
          approval_notes,
          decided_by: actor.id,
          decided_at: write.now,
          version: batch.version + 1,
          ...(isApproved && {
            approved_address: write.order.delivery_address,
            approved_contact: write.order.contact,
          }),
        });
        if (isApproved) {
          await write.move('shipment', batch.lines, { outbound_batch_id: id });
          await shipDoors(write, id);
        }
        write.batchId = id;
        write.log(`outbound_${approval_status}`, {
          notes: approval_notes,
          batch: snapshotOf('outbound', batch, batch.lines),
          ...(!isApproved && (await freeRanges(write, id))),
          self_approved: isApproved && [batch.user_id, batch.owner_id].includes(actor.id),
          ...(isApproved && write.record.hold && { despite_hold: true }),
        });
      },
    });
  }
}
