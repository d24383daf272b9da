import type { PlacementReviewInput, TechnicalReviewInput } from '@contract';
import { orderCommand } from '@/domain/api/commands';
import type { Files } from '@/shared/api/verbs';

export const reviewVerbs = {
  reviewTechnical: orderCommand<TechnicalReviewInput & Files<'technical_cutting_sheet'>>(
    'put',
    'review',
  ),
  reviewPlacement: orderCommand<PlacementReviewInput>('put', 'order-placement-review'),
};
