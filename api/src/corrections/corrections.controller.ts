import { Body, Controller, Post } from '@nestjs/common';
import { closeInput, correctionInput, orderActionResponse } from '@contract';
import type { CloseInput, CorrectionInput } from '@contract';
import { AllowTo } from '@api/order-core/access';
import { OrderPresenter } from '@api/order-core/present/order-presenter';
import { Accepts, Answers, IdParam } from '@api/platform/http/route-schemas';
import { CurrentRequester } from '@api/users/requester';
import type { Requester } from '@api/users/requester';
import { CorrectionsService } from './corrections.service';

@Controller('api/orders/:id')
export class CorrectionsController {
  constructor(
    private readonly corrections: CorrectionsService,
    private readonly present: OrderPresenter,
  ) {}

  @Post('cancel')
  @AllowTo('cancel')
  @Accepts(correctionInput)
  @Answers(orderActionResponse, 'Cancel an order that has shipped nothing')
  async cancel(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: CorrectionInput,
  ) {
    return this.present.order(actor, '订单已取消', await this.corrections.cancel(actor, id, input));
  }

  @Post('close')
  @AllowTo('close')
  @Accepts(closeInput)
  @Answers(orderActionResponse, 'Close an order, writing off what is left')
  async close(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: CloseInput,
  ) {
    return this.present.order(actor, '订单已结案', await this.corrections.close(actor, id, input));
  }
}
