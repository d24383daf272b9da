import { Body, Controller, Put } from '@nestjs/common';
import { outboundActionResponse, outboundDecisionInput } from '@contract';
import type { OutboundDecisionInput } from '@contract';
import { AllowTo } from '@api/order-core/access';
import { OrderPresenter } from '@api/order-core/present/order-presenter';
import { Accepts, Answers, IdParam } from '@api/platform/http/route-schemas';
import { CurrentRequester } from '@api/users/requester';
import type { Requester } from '@api/users/requester';
import { ApprovalsService } from './approvals.service';

@Controller('api/orders')
export class ApprovalsController {
  constructor(
    private readonly approvals: ApprovalsService,
    private readonly present: OrderPresenter,
  ) {}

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
