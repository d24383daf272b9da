import { Body, Controller, Get, Post } from '@nestjs/common';
import {
  assignInput,
  displayName,
  handOverInput,
  handOverResponse,
  orderActionResponse,
  handOverCountsResponse,
} from '@contract';
import type { AssignInput, HandOverInput } from '@contract';
import { AllowTo } from '@api/order-core/access';
import { OrderPresenter } from '@api/order-core/present/order-presenter';
import { Allow } from '@api/platform/http/access';
import { Accepts, Answers, IdParam } from '@api/platform/http/route-schemas';
import { CurrentRequester } from '@api/users/requester';
import type { Requester } from '@api/users/requester';
import { OwnersService } from './owners.service';

@Controller('api')
export class OwnersController {
  constructor(
    private readonly owners: OwnersService,
    private readonly present: OrderPresenter,
  ) {}

  @Post('orders/:id/assign')
  @AllowTo('assign')
  @Accepts(assignInput)
  @Answers(orderActionResponse, 'Give an order to another owner')
  async assign(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: AssignInput,
  ) {
    const outcome = await this.owners.assign(actor, id, input);
    const message = `订单已转交给${displayName(outcome.record.state.owner)}`;
    return this.present.order(actor, message, outcome);
  }

  @Get('users/:id/hand-over')
  @Allow('users.manage')
  @Answers(handOverCountsResponse, 'Count what a hand-over would move')
  handOverCounts(@IdParam() id: number) {
    return this.owners.countToHandOver(id);
  }

  @Post('users/:id/hand-over')
  @Allow('users.manage')
  @Accepts(handOverInput)
  @Answers(handOverResponse, "Give a user's orders that are not final to another owner")
  handOver(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: HandOverInput,
  ) {
    return this.owners.handOver(actor, id, input);
  }
}
