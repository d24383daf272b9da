import { Injectable } from '@nestjs/common';
import { FILE_MESSAGES } from '@contract';
import type { PlacementReviewInput, TechnicalReviewInput } from '@contract';
import type { Uploads } from '@api/files/upload';
import { OrderWriter } from '@api/order-core/write/order-writer';
import type { Requester } from '@api/users/requester';
import { laterSheet } from './later-sheet';

@Injectable()
export class ReviewsService {
  constructor(private readonly writer: OrderWriter) {}

  reviewTechnical(actor: Requester, id: number, input: TechnicalReviewInput, uploads: Uploads) {
    const { status, technical_review_notes = '', version } = input;
    const sheetOf =
      status === 'technically_approved' &&
      laterSheet('technical_cutting_sheet', input, uploads, FILE_MESSAGES.technicalSheetMissing);
    return this.writer.takeStep(actor, id, {
      action: 'reviewTechnical',
      passesHold: status === 'technically_rejected',
      version,
      apply: async (write) => {
        write.set({
          technically_reviewed_by: actor.id,
          technical_review_date: write.now,
          technical_review_notes,
        });
        if (sheetOf) await write.attach('technical_cutting_sheet', sheetOf(write.record));
        write.advanceTo(status, technical_review_notes);
        if (sheetOf) write.advanceTo('order_placement_pending');
      },
    });
  }

  reviewPlacement(actor: Requester, id: number, input: PlacementReviewInput) {
    const { status, order_placement_review_notes = '', version } = input;
    return this.writer.takeStep(actor, id, {
      action: 'reviewPlacement',
      passesHold: status === 'order_placement_rejected',
      version,
      apply: (write) => {
        write.set({
          order_placement_reviewed_by: actor.id,
          order_placement_review_date: write.now,
          order_placement_review_notes,
        });
        if (status === 'order_placement_approved')
          write.set({ promised_date: write.order.due_date });
        write.advanceTo(status, order_placement_review_notes);
      },
    });
  }
}
