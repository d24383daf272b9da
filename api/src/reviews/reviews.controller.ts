import { Body, Controller, Put } from '@nestjs/common';
import {
  ORDER_STATUS,
  orderActionResponse,
  placementReviewInput,
  technicalReviewInput,
} from '@contract';
import type { PlacementReviewInput, TechnicalReviewInput } from '@contract';
import { UploadedForm } from '@api/files/body.interceptor';
import type { Uploads } from '@api/files/upload';
import { AllowTo } from '@api/order-core/access';
import { OrderPresenter } from '@api/order-core/present/order-presenter';
import { Accepts, Answers, IdParam } from '@api/platform/http/route-schemas';
import { CurrentRequester } from '@api/users/requester';
import type { Requester } from '@api/users/requester';
import { ReviewsService } from './reviews.service';

@Controller('api/orders')
export class ReviewsController {
  constructor(
    private readonly reviews: ReviewsService,
    private readonly present: OrderPresenter,
  ) {}

  @Put(':id/review')
  @AllowTo('reviewTechnical')
  @Accepts(technicalReviewInput, 'technical_cutting_sheet')
  @Answers(orderActionResponse, 'Decide the technical review')
  async reviewTechnical(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: TechnicalReviewInput,
    @UploadedForm() uploads: Uploads,
  ) {
    const outcome = await this.reviews.reviewTechnical(actor, id, input, uploads);
    return this.present.order(actor, ORDER_STATUS[input.status].label, outcome);
  }

  @Put(':id/order-placement-review')
  @AllowTo('reviewPlacement')
  @Accepts(placementReviewInput)
  @Answers(orderActionResponse, 'Decide the placement review')
  async reviewPlacement(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: PlacementReviewInput,
  ) {
    const outcome = await this.reviews.reviewPlacement(actor, id, input);
    return this.present.order(actor, ORDER_STATUS[input.status].label, outcome);
  }
}
