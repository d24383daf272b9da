import { Body, Controller, Post } from '@nestjs/common';
import { HOLD_SCOPE, correctionInput, holdInput, orderActionResponse } from '@contract';
import type { CorrectionInput, HoldInput } from '@contract';
import { AllowTo } from '@api/order-core/access';
import { OrderPresenter } from '@api/order-core/present/order-presenter';
import { Accepts, Answers, IdParam } from '@api/platform/http/route-schemas';
import { CurrentRequester } from '@api/users/requester';
import type { Requester } from '@api/users/requester';
import { HoldsService } from './holds.service';

@Controller('api/orders/:id')
export class HoldsController {
  constructor(
    private readonly holds: HoldsService,
    private readonly present: OrderPresenter,
  ) {}

  @Post('hold')
  @AllowTo('hold')
  @Accepts(holdInput)
  @Answers(orderActionResponse, 'Put an order on hold, or replace its hold')
  async hold(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: HoldInput,
  ) {
    const outcome = await this.holds.hold(actor, id, input);
    return this.present.order(actor, `订单已${HOLD_SCOPE[input.scope].label}`, outcome);
  }

  @Post('release')
  @AllowTo('release')
  @Accepts(correctionInput)
  @Answers(orderActionResponse, "Release an order's own hold")
  async release(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: CorrectionInput,
  ) {
    const outcome = await this.holds.release(actor, id, input);
    const message = outcome.record.hold ? '订单的暂停已解除，但其客户仍暂停发货' : '暂停已解除';
    return this.present.order(actor, message, outcome);
  }
}
