import { Injectable } from '@nestjs/common';
import {
  FILE_MESSAGES,
  NO_REASON,
  PRODUCTION_STATUSES,
  REPLACED_BY,
  describeQuantities,
  stillOwed,
} from '@contract';
import type { CloseInput, CorrectionInput, ReplaceableField } from '@contract';
import { requireUpload } from '@api/files/upload';
import type { Uploads } from '@api/files/upload';
import { MoneyWriter } from '@api/money/money-writer';
import type { OrderWrite } from '@api/order-core/write/order-write';
import { OrderWriter } from '@api/order-core/write/order-writer';
import { windDown } from '@api/order-core/write/wind-down';
import { addWarnings } from '@api/order-core/write/workshop-warnings';
import { replaceFile } from '@api/orders/amendment';
import { badField, wrongState } from '@api/platform/refusal';
import type { Requester } from '@api/users/requester';

/** Warns the workshop to stop if doors are still owed. Otherwise the order's warnings are cleared. */
function warnOfClose(write: OrderWrite, reason: string): void {
  const unshipped = write.record.stock
    .map((item) => ({ label: item.product_type.display_name, quantity: stillOwed(item) }))
    .filter(({ quantity }) => quantity > 0);
  if (unshipped.length === 0) return write.set({ change_warnings: [] });
  const warning = `订单已提前结案，请停止生产。不再发货：${describeQuantities(unshipped)}`;
  addWarnings(write, [warning], reason);
}

@Injectable()
export class CorrectionsService {
  constructor(
    private readonly writer: OrderWriter,
    private readonly money: MoneyWriter,
  ) {}

  replaceFile(
    actor: Requester,
    id: number,
    field: ReplaceableField,
    input: CorrectionInput,
    uploads: Uploads,
  ) {
    return this.writer.takeStep(actor, id, {
      action: REPLACED_BY[field],
      version: input.version,
      apply: async (write) => {
        if (field === 'sales_file' && write.order.order_type === 'engineering') {
          throw wrongState('工程订单没有销售单');
        }
        const upload = requireUpload(uploads, 'file', FILE_MESSAGES.replacementMissing);
        await replaceFile(write, field, upload, input.reason);
      },
    });
  }

  cancel(actor: Requester, id: number, { reason, version }: CorrectionInput) {
    return this.writer.takeStep(actor, id, {
      action: 'cancel',
      version,
      apply: async (write) => {
        await windDown(write, reason);
        await this.money.cancelAmount(write, reason);
        if (PRODUCTION_STATUSES.includes(write.order.status)) {
          addWarnings(write, ['订单已取消，请停止生产'], reason);
        }
        write.advanceTo('cancelled', reason);
      },
    });
  }

  close(actor: Requester, id: number, { reason = '', version }: CloseInput) {
    return this.writer.takeStep(actor, id, {
      action: 'close',
      version,
      apply: async (write) => {
        if (!reason && !write.record.state.outbound_completed) throw badField('reason', NO_REASON);
        await windDown(write, reason || '结案');
        warnOfClose(write, reason);
        write.advanceTo('completed', reason);
      },
    });
  }
}
