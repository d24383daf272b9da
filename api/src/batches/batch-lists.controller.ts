import { Controller, Get, Req } from '@nestjs/common';
import type { Request } from 'express';
import type { z } from 'zod';
import {
  batchListQuery,
  inboundBatchResponse,
  outboundBatchResponse,
  pageQuery,
  pageResponse,
} from '../../contract';
import type { PageQuery } from '../../contract';
import { AllowTo } from '../order-core/access';
import { SignedIn } from '../platform/http/access';
import { asPage } from '../platform/http/paging';
import { Answers, IdParam, ParsedQuery } from '../platform/http/route-schemas';
import { CurrentActor } from '../users/actor';
import type { Actor } from '../users/actor';
import { BatchListsService } from './batch-lists.service';
import type { BatchSelection } from './batch-lists.service';

type ListQuery = z.output<typeof batchListQuery>;

@Controller('api/orders')
export class BatchListsController {
  constructor(private readonly batches: BatchListsService) {}

  @Get('outbound-batches/my')
  @AllowTo('requestOutbound')
  @Answers(pageResponse(outboundBatchResponse), 'Your own outbound batches, newest first')
  mine(
    @CurrentActor() actor: Actor,
    @Req() request: Request,
    @ParsedQuery(batchListQuery) query: ListQuery,
  ) {
    const selection = { filter: { q: query.q, user_id: actor.id } };
    return asPage(request, query, (window) => this.batches.outbound(actor, selection, window));
  }

  @Get('outbound-batches/pending-approval')
  @AllowTo('decideOutbound')
  @Answers(pageResponse(outboundBatchResponse), 'Batches that await approval, oldest first')
  pending(
    @CurrentActor() actor: Actor,
    @Req() request: Request,
    @ParsedQuery(batchListQuery) query: ListQuery,
  ) {
    const selection: BatchSelection = {
      filter: { q: query.q, approval_status: ['pending'] },
      sort: ['outbound_at', 'ASC'],
    };
    return asPage(request, query, (window) => this.batches.outbound(actor, selection, window));
  }

  @Get(':id/inbound-batches')
  @SignedIn()
  @Answers(pageResponse(inboundBatchResponse), "An order's receipts")
  async inbound(
    @IdParam() id: number,
    @Req() request: Request,
    @ParsedQuery(pageQuery) query: PageQuery,
  ) {
    const selection = await this.batches.ofOrder(id);
    return asPage(request, query, (window) => this.batches.inbound(selection, window));
  }

  @Get(':id/outbound-batches')
  @SignedIn()
  @Answers(pageResponse(outboundBatchResponse), "An order's outbound batches")
  async outbound(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Req() request: Request,
    @ParsedQuery(pageQuery) query: PageQuery,
  ) {
    const selection = await this.batches.ofOrder(id);
    return asPage(request, query, (window) => this.batches.outbound(actor, selection, window));
  }
}
