import { Injectable } from '@nestjs/common';
import {
  FILE_MESSAGES,
  NO_REASON,
  PRODUCTION_STATUSES,
  REPLACED_BY,
  describeQuantities,
  isEntitled,
  obstacleTo,
  stillOwed,
} from '@contract';
import type {
  AmendOrderInput,
  CloseInput,
  CorrectionInput,
  ReplaceableField,
  SheetConfirmationInput,
  VersionInput,
} from '@contract';
import { requireUpload } from '@api/files/upload';
import type { Uploads } from '@api/files/upload';
import type { OrderChange } from '@api/order-core/write/order-write';
import { MoneyWriter } from '@api/money/money-writer';
import { OrderWriter } from '@api/order-core/write/order-writer';
import type { Requester } from '@api/users/requester';
import { windDown } from '@api/order-core/write/wind-down';
import { addWarnings } from '@api/order-core/write/workshop-warnings';
import { badField, forbidden, wrongState } from '@api/platform/refusal';
import { amendAsAllowed, replaceFile } from '@api/orders/amendment';

/** After a short close the workshop must stop. After any other, nothing is left to warn it of. */
function warnOfClose(change: OrderChange, reason: string): void {
  const unshipped = change.record.stock
    .map((item) => ({ label: item.product_type.display_name, quantity: stillOwed(item) }))
    .filter(({ quantity }) => quantity > 0);
  if (unshipped.length === 0) return change.set({ change_warnings: [] });
  const warning = `订单已提前结案，请停止生产。不再发货：${describeQuantities(unshipped)}`;
  addWarnings(change, [warning], reason);
}

@Injectable()
export class CorrectionsService {
  constructor(
    private readonly writer: OrderWriter,
    private readonly money: MoneyWriter,
  ) {}

  amend(actor: Requester, id: number, input: AmendOrderInput, uploads: Uploads) {
    return this.writer.change(actor, id, {
      action: 'amend',
      version: input.version,
      judgesAdminLimit: true,
      apply: (change) => amendAsAllowed(change, input, uploads),
    });
  }

  replaceFile(
    actor: Requester,
    id: number,
    field: ReplaceableField,
    input: CorrectionInput,
    uploads: Uploads,
  ) {
    return this.writer.change(actor, id, {
      action: REPLACED_BY[field],
      version: input.version,
      apply: async (change) => {
        if (field === 'sales_file' && change.order.order_type === 'engineering') {
          throw wrongState('工程订单没有销售单');
        }
        const upload = requireUpload(uploads, 'file', FILE_MESSAGES.replacementMissing);
        await replaceFile(change, field, upload, input.reason);
      },
    });
  }

  /** New sheets may come along, so that replacing and confirming are one step. */
  confirmSheets(actor: Requester, id: number, input: SheetConfirmationInput, uploads: Uploads) {
    const { notes = '', version } = input;
    return this.writer.change(actor, id, {
      action: 'confirmSheets',
      version,
      apply: async (change) => {
        const { state } = change.record;
        for (const field of ['technical_cutting_sheet', 'production_sheet'] as const) {
          const upload = uploads[field];
          if (!upload) continue;
          if (!isEntitled(actor, REPLACED_BY[field], state)) throw forbidden();
          const obstacle = obstacleTo(REPLACED_BY[field], state);
          if (obstacle) throw wrongState(obstacle);
          await replaceFile(change, field, upload, notes || '订单变更后更新单据');
        }
        change.set({ needs_recheck: false });
        change.log('sheets_confirmed', { notes });
      },
    });
  }

  acknowledgeChange(actor: Requester, id: number, { version }: VersionInput) {
    return this.writer.change(actor, id, {
      action: 'acknowledgeChange',
      version,
      apply: (change) => {
        change.log('change_acknowledged', { notes: change.order.change_warnings.join('\n') });
        change.set({ change_warnings: [] });
      },
    });
  }

  cancel(actor: Requester, id: number, { reason, version }: CorrectionInput) {
    return this.writer.change(actor, id, {
      action: 'cancel',
      version,
      apply: async (change) => {
        await windDown(change, reason);
        await this.money.cancelAmount(change, reason);
        if (PRODUCTION_STATUSES.includes(change.order.status)) {
          addWarnings(change, ['订单已取消，请停止生产'], reason);
        }
        change.advanceTo('cancelled', reason);
      },
    });
  }

  close(actor: Requester, id: number, { reason = '', version }: CloseInput) {
    return this.writer.change(actor, id, {
      action: 'close',
      version,
      apply: async (change) => {
        if (!reason && !change.record.state.outbound_completed) throw badField('reason', NO_REASON);
        await windDown(change, reason || '结案');
        warnOfClose(change, reason);
        change.advanceTo('completed', reason);
      },
    });
  }
}
