import { Body, Controller, Post } from '@nestjs/common';
import {
  correctionInput,
  inboundActionResponse,
  orderActionResponse,
  outboundActionResponse,
  returnInput,
  reversalInput,
  scrapInput,
} from '@contract';
import type { CorrectionInput, ReturnInput, ReversalInput, ScrapInput } from '@contract';
import { AllowTo } from '@api/order-core/access';
import { OrderPresenter } from '@api/order-core/present/order-presenter';
import { Accepts, Answers, IdParam } from '@api/platform/http/route-schemas';
import { CurrentRequester } from '@api/users/requester';
import type { Requester } from '@api/users/requester';
import { BatchCorrectionsService } from './batch-corrections.service';

@Controller('api/orders')
export class BatchCorrectionsController {
  constructor(
    private readonly batches: BatchCorrectionsService,
    private readonly present: OrderPresenter,
  ) {}

  @Post('inbound-batches/:id/reverse')
  @AllowTo('reverseInbound')
  @Accepts(reversalInput)
  @Answers(inboundActionResponse, "Cancel some or all of a receipt; `version` is the order's")
  async reverse(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: ReversalInput,
  ) {
    return this.present.inbound(
      actor,
      '入库批次已红冲',
      await this.batches.reverse(actor, id, input),
    );
  }

  @Post(':id/scrap')
  @AllowTo('scrap')
  @Accepts(scrapInput)
  @Answers(orderActionResponse, 'Scrap unreserved stock, which the workshop then owes again')
  async scrap(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: ScrapInput,
  ) {
    return this.present.order(actor, '报废已登记', await this.batches.scrap(actor, id, input));
  }

  @Post('outbound-batches/:id/withdraw')
  @AllowTo('withdrawOutbound')
  @Accepts(correctionInput)
  @Answers(outboundActionResponse, 'Withdraw a pending or rejected batch')
  async withdraw(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: CorrectionInput,
  ) {
    return this.present.outbound(
      actor,
      '出库申请已撤回',
      await this.batches.withdraw(actor, id, input),
    );
  }

  @Post('outbound-batches/:id/return')
  @AllowTo('returnOutbound')
  @Accepts(returnInput)
  @Answers(outboundActionResponse, 'Take back some of an approved batch')
  async takeBack(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: ReturnInput,
  ) {
    return this.present.outbound(
      actor,
      '退货已登记',
      await this.batches.takeBack(actor, id, input),
    );
  }
}
