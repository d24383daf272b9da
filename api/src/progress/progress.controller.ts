import { Body, Controller, Post } from '@nestjs/common';
import { orderActionResponse, progressInput, riskAcknowledgementInput } from '@contract';
import type { ProgressInput, RiskAcknowledgementInput } from '@contract';
import { AllowTo } from '@api/order-core/access';
import { OrderPresenter } from '@api/order-core/present/order-presenter';
import { Accepts, Answers, Creates, IdParam } from '@api/platform/http/route-schemas';
import { CurrentRequester } from '@api/users/requester';
import type { Requester } from '@api/users/requester';
import { ProgressService } from './progress.service';

@Controller('api/orders/:id')
export class ProgressController {
  constructor(
    private readonly progress: ProgressService,
    private readonly present: OrderPresenter,
  ) {}

  @Post('progress')
  @AllowTo('recordProgress')
  @Accepts(progressInput)
  @Creates(orderActionResponse, "Record an order's stage, expected date or notes")
  async record(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: ProgressInput,
  ) {
    return this.present.order(actor, '进度已登记', await this.progress.record(actor, id, input));
  }

  @Post('acknowledge-risk')
  @AllowTo('acknowledgeRisk')
  @Accepts(riskAcknowledgementInput)
  @Answers(orderActionResponse, "Take an order at risk off its owner's to-dos")
  async acknowledgeRisk(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: RiskAcknowledgementInput,
  ) {
    const outcome = await this.progress.acknowledgeRisk(actor, id, input);
    return this.present.order(actor, '已确认延期提醒', outcome);
  }
}
