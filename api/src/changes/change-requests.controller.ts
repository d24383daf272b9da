import { Body, Controller, Get, Post, Put, Req } from '@nestjs/common';
import type { Request } from 'express';
import {
  amendOrderInput,
  changeDecisionInput,
  changeRequestActionResponse,
  changeRequestResponse,
  changeWithdrawalInput,
  pageQuery,
  pageResponse,
} from '@contract';
import type {
  AmendOrderInput,
  ChangeDecisionInput,
  ChangeRequestActionResult,
  ChangeWithdrawalInput,
  PageQuery,
} from '@contract';
import { UploadedForm } from '@api/files/body.interceptor';
import type { Uploads } from '@api/files/upload';
import { AllowTo } from '@api/order-core/access';
import { OrderPresenter } from '@api/order-core/present/order-presenter';
import type { Outcome } from '@api/order-core/write/order-writer';
import { SignedIn } from '@api/platform/http/access';
import { asPage } from '@api/platform/http/paging';
import { Accepts, Answers, Creates, IdParam, ParsedQuery } from '@api/platform/http/route-schemas';
import { CurrentRequester } from '@api/users/requester';
import type { Requester } from '@api/users/requester';
import { ChangeRequestReads } from './change-request-reads.service';
import { ChangeRequestsService } from './change-requests.service';

@Controller('api/orders')
export class ChangeRequestsController {
  constructor(
    private readonly requests: ChangeRequestsService,
    private readonly reads: ChangeRequestReads,
    private readonly present: OrderPresenter,
  ) {}

  @Get(':id/change-requests')
  @SignedIn()
  @Answers(pageResponse(changeRequestResponse), "An order's change requests, the newest first")
  list(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Req() request: Request,
    @ParsedQuery(pageQuery) query: PageQuery,
  ) {
    return asPage(request, query, (window) => this.reads.list(actor, id, window));
  }

  @Get('change-requests/:id/details')
  @SignedIn()
  @Answers(changeRequestResponse, 'Read a change request, with all its door lines')
  get(@CurrentRequester() actor: Requester, @IdParam() id: number) {
    return this.reads.get(actor, id);
  }

  @Post(':id/change-requests')
  @AllowTo('requestChange')
  @Accepts(amendOrderInput, 'order_file', 'sales_file')
  @Creates(changeRequestActionResponse, 'Ask an admin to change a reviewed order')
  async request(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: AmendOrderInput,
    @UploadedForm() uploads: Uploads,
  ) {
    const outcome = await this.requests.request(actor, id, input, uploads);
    return this.answer(actor, '变更申请已提交', outcome);
  }

  @Post('change-requests/:id/withdraw')
  @AllowTo('withdrawChange')
  @Accepts(changeWithdrawalInput)
  @Answers(changeRequestActionResponse, 'Withdraw an open change request')
  async withdraw(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: ChangeWithdrawalInput,
  ) {
    return this.answer(actor, '变更申请已撤回', await this.requests.withdraw(actor, id, input));
  }

  @Put('change-requests/:id/decide')
  @AllowTo('decideChange')
  @Accepts(changeDecisionInput)
  @Answers(changeRequestActionResponse, 'Approve a change request, which applies it, or reject it')
  async decide(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: ChangeDecisionInput,
  ) {
    const message = input.approval_status === 'approved' ? '变更申请已通过' : '变更申请已拒绝';
    return this.answer(actor, message, await this.requests.decide(actor, id, input));
  }

  private async answer(
    actor: Requester,
    message: string,
    outcome: Outcome,
  ): Promise<ChangeRequestActionResult> {
    const { record, change_request } = await this.reads.withOrder(actor, outcome.batchId ?? 0);
    return { ...this.present.order(actor, message, { record }), change_request };
  }
}
