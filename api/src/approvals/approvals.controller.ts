import { Body, Controller, Put } from '@nestjs/common';
import {
  ORDER_STATUS,
  orderActionResponse,
  outboundActionResponse,
  outboundDecisionInput,
  placementReviewInput,
  technicalReviewInput,
} from '@contract';
import type { OutboundDecisionInput, PlacementReviewInput, TechnicalReviewInput } from '@contract';
import { UploadedForm } from '@api/files/body.interceptor';
import type { Uploads } from '@api/files/upload';
import { AllowTo } from '@api/order-core/access';
import { OrderPresenter } from '@api/order-core/present/order-presenter';
import { CurrentRequester } from '@api/users/requester';
import type { Requester } from '@api/users/requester';
import { Accepts, Answers, IdParam } from '@api/platform/http/route-schemas';
import { ApprovalsService } from './approvals.service';

@Controller('api/orders')
export class ApprovalsController {
  constructor(
    private readonly approvals: ApprovalsService,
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
    const outcome = await this.approvals.reviewTechnical(actor, id, input, uploads);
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
    const outcome = await this.approvals.reviewPlacement(actor, id, input);
    return this.present.order(actor, ORDER_STATUS[input.status].label, outcome);
  }

  @Put('outbound-batches/:id/approve')
  @AllowTo('decideOutbound')
  @Accepts(outboundDecisionInput)
  @Answers(outboundActionResponse, 'Approve or reject an outbound batch')
  async decideOutbound(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: OutboundDecisionInput,
  ) {
    const message = input.approval_status === 'approved' ? '审批通过' : '审批拒绝';
    return this.present.outbound(
      actor,
      message,
      await this.approvals.decideOutbound(actor, id, input),
    );
  }
}
