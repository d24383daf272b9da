import { Injectable } from '@nestjs/common';
import { FILE_MESSAGES } from '@contract';
import type { ProductionSheetInput } from '@contract';
import { requireUpload } from '@api/files/upload';
import type { Uploads } from '@api/files/upload';
import { OrderWriter } from '@api/order-core/write/order-writer';
import type { Requester } from '@api/users/requester';

@Injectable()
export class ProductionService {
  constructor(private readonly writer: OrderWriter) {}

  uploadSheet(actor: Requester, id: number, input: ProductionSheetInput, uploads: Uploads) {
    const sheet = requireUpload(uploads, 'production_sheet', FILE_MESSAGES.productionSheetMissing);
    const { production_notes = '', version } = input;
    return this.writer.takeStep(actor, id, {
      action: 'uploadProductionSheet',
      version,
      apply: async (write) => {
        await write.attach('production_sheet', sheet);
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

  start(actor: Requester, id: number) {
    return this.writer.takeStep(actor, id, {
      action: 'startProduction',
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
