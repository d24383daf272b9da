import { Injectable } from '@nestjs/common';
import { FILE_MESSAGES, REUSE_NEEDS_RECHECK } from '@contract';
import type { ProductionSheetInput, VersionInput } from '@contract';
import type { Uploads } from '@api/files/upload';
import { OrderWriter } from '@api/order-core/write/order-writer';
import { wrongState } from '@api/platform/refusal';
import { laterSheet } from '@api/reviews/later-sheet';
import type { Requester } from '@api/users/requester';

@Injectable()
export class ProductionService {
  constructor(private readonly writer: OrderWriter) {}

  uploadSheet(actor: Requester, id: number, input: ProductionSheetInput, uploads: Uploads) {
    const sheetOf = laterSheet(
      'production_sheet',
      input,
      uploads,
      FILE_MESSAGES.productionSheetMissing,
    );
    const { production_notes = '', version } = input;
    return this.writer.takeStep(actor, id, {
      action: 'uploadProductionSheet',
      version,
      apply: async (write) => {
        if (input.reuse_sheet && write.order.needs_recheck) throw wrongState(REUSE_NEEDS_RECHECK);
        await write.attach('production_sheet', sheetOf(write.record));
        write.set({
          status: 'ready_for_production',
          production_sheet_uploaded_by: actor.id,
          production_sheet_uploaded_at: write.now,
          production_notes,
        });
        write.log('production_sheet_uploaded', { notes: production_notes });
      },
    });
  }

  start(actor: Requester, id: number, { version }: VersionInput = {}) {
    return this.writer.takeStep(actor, id, {
      action: 'startProduction',
      version,
      apply: (write) => {
        write.set({
          status: 'in_production',
          production_started_by: actor.id,
          production_started_at: write.now,
        });
        write.log('production_started');
      },
    });
  }
}
