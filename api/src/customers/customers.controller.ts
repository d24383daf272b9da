import { Body, Controller, Get, Post, Req } from '@nestjs/common';
import type { Request } from 'express';
import {
  correctionInput,
  customerActionResponse,
  customerEventResponse,
  customerLookupQuery,
  customerLookupResponse,
  customerResponse,
  mergeCustomerInput,
  owedLineResponse,
  pageQuery,
  pageResponse,
} from '@contract';
import type {
  CorrectionInput,
  CustomerLookupQuery,
  MergeCustomerInput,
  PageQuery,
} from '@contract';
import { Allow, SignedIn } from '@api/platform/http/access';
import { asPage } from '@api/platform/http/paging';
import { Accepts, Answers, IdParam, ParsedQuery } from '@api/platform/http/route-schemas';
import { pageOf } from '@api/platform/paged-lists';
import { CurrentRequester } from '@api/users/requester';
import type { Requester } from '@api/users/requester';
import { CustomerReadsService } from './customer-reads.service';
import { CustomersService } from './customers.service';

@Controller('api/customers')
export class CustomersController {
  constructor(
    private readonly customers: CustomersService,
    private readonly reads: CustomerReadsService,
  ) {}

  @Get('lookup')
  @SignedIn()
  @Answers(customerLookupResponse, 'The customers that a typed name is, resembles or is part of')
  lookUp(@ParsedQuery(customerLookupQuery) { name }: CustomerLookupQuery) {
    return this.reads.lookUp(name);
  }

  @Get(':id/current')
  @SignedIn()
  @Answers(customerResponse, 'A customer, or the one that it was merged into')
  current(@IdParam() id: number) {
    return this.reads.current(id);
  }

  @Get(':id/owed')
  @SignedIn()
  @Answers(pageResponse(owedLineResponse), 'The doors that a customer is still owed, by type')
  owed(@Req() request: Request, @IdParam() id: number, @ParsedQuery(pageQuery) query: PageQuery) {
    return asPage(request, query, async (window) => pageOf(await this.reads.owed(id), window));
  }

  @Get(':id/events')
  @SignedIn()
  @Answers(pageResponse(customerEventResponse), 'Holds, renames and merges, the newest first')
  events(@Req() request: Request, @IdParam() id: number, @ParsedQuery(pageQuery) query: PageQuery) {
    return asPage(request, query, async (window) => pageOf(await this.reads.history(id), window));
  }

  @Post(':id/hold')
  @Allow('orders.hold')
  @Accepts(correctionInput)
  @Answers(customerActionResponse, "Hold shipping on all of a customer's orders, later ones too")
  async hold(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: CorrectionInput,
  ) {
    return { message: '客户已暂停发货', customer: await this.customers.hold(actor, id, input) };
  }

  @Post(':id/release')
  @Allow('orders.hold')
  @Accepts(correctionInput)
  @Answers(customerActionResponse, "Release a customer's hold; its orders keep their own")
  async release(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: CorrectionInput,
  ) {
    return { message: '暂停已解除', customer: await this.customers.release(actor, id, input) };
  }

  @Post(':id/merge')
  @Allow('system.manage')
  @Accepts(mergeCustomerInput)
  @Answers(customerActionResponse, 'Merge a customer into another, which is the one answered')
  async merge(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: MergeCustomerInput,
  ) {
    return { message: '客户已合并', customer: await this.customers.merge(actor, id, input) };
  }
}
