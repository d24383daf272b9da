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
    return this.writer.change(actor, id, {
      action: 'uploadProductionSheet',
      version,
      apply: async (change) => {
        await change.attach('production_sheet', sheet);
        change.set({
          status: 'ready_for_production',
          production_sheet_uploaded_by: actor.id,
          production_sheet_uploaded_at: change.now,
          production_notes,
        });
        change.log('production_sheet_uploaded', { notes: production_notes });
      },
    });
  }

  start(actor: Requester, id: number) {
    return this.writer.change(actor, id, {
      action: 'startProduction',
      apply: (change) => {
        change.set({
          status: 'in_production',
          production_started_by: actor.id,
          production_started_at: change.now,
        });
        change.log('production_started');
      },
    });
  }
}
