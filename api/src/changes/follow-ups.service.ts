import { Injectable } from '@nestjs/common';
import { REPLACED_BY, isEntitled, obstacleTo } from '@contract';
import type { SheetConfirmationInput, VersionInput } from '@contract';
import type { Uploads } from '@api/files/upload';
import { OrderWriter } from '@api/order-core/write/order-writer';
import { replaceFile } from '@api/orders/amendment';
import { forbidden, wrongState } from '@api/platform/refusal';
import type { Requester } from '@api/users/requester';

/** The steps that follow a change: the technician checks the sheets, and the warehouse takes note. */
@Injectable()
export class FollowUpsService {
  constructor(private readonly writer: OrderWriter) {}

  /** New sheets may come along, so that replacing and confirming are one step. */
  confirmSheets(actor: Requester, id: number, input: SheetConfirmationInput, uploads: Uploads) {
    const { notes = '', version } = input;
    return this.writer.takeStep(actor, id, {
      action: 'confirmSheets',
      version,
      apply: async (write) => {
        const { state } = write.record;
        if (!state.needs_recheck && !uploads.technical_cutting_sheet && !uploads.production_sheet)
          throw wrongState('单据上有价格，车间打不开，请上传不带价格的单据');
        const reason = state.needs_recheck ? '订单变更后更新单据' : '换成车间能打开的单据';
        for (const field of ['technical_cutting_sheet', 'production_sheet'] as const) {
          const upload = uploads[field];
          if (!upload) continue;
          if (!isEntitled(actor, REPLACED_BY[field], state)) throw forbidden();
          const obstacle = obstacleTo(REPLACED_BY[field], state);
          if (obstacle) throw wrongState(obstacle);
          await replaceFile(write, field, upload, notes || reason);
        }
        write.set({ needs_recheck: false });
        write.log('sheets_confirmed', { notes });
      },
    });
  }

  acknowledgeChange(actor: Requester, id: number, { version }: VersionInput) {
    return this.writer.takeStep(actor, id, {
      action: 'acknowledgeChange',
      version,
      apply: (write) => {
        write.log('change_acknowledged', { notes: write.order.change_warnings.join('\n') });
        write.set({ change_warnings: [] });
      },
    });
  }
}
