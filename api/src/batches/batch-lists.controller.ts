import { Controller, Get, Req } from '@nestjs/common';
import type { Request } from 'express';
import type { z } from 'zod';
import {
  WORKFLOW,
  approvalQueueResponse,
  batchListQuery,
  inboundBatchResponse,
  outboundBatchResponse,
  outboundRowResponse,
  pageQuery,
  pageResponse,
} from '@contract';
import type { PageQuery } from '@contract';
import { AllowTo } from '@api/order-core/access';
import { SignedIn } from '@api/platform/http/access';
import { asPage } from '@api/platform/http/paging';
import { Answers, IdParam, ParsedQuery } from '@api/platform/http/route-schemas';
import { sortOf } from '@api/platform/paged-lists';
import { CurrentActor } from '@api/users/actor';
import type { Actor } from '@api/users/actor';
import type { BatchSelection } from './batch-lists.queries';
import { BatchListsService, LATEST_FIRST } from './batch-lists.service';

type ListQuery = z.output<typeof batchListQuery>;

@Controller('api')
export class BatchListsController {
  constructor(private readonly batches: BatchListsService) {}

  @Get('orders/outbound-batches/my')
  @AllowTo('requestOutbound')
  @Answers(pageResponse(outboundRowResponse), 'Your own outbound batches, newest first')
  mine(
    @CurrentActor() actor: Actor,
    @Req() request: Request,
    @ParsedQuery(batchListQuery) query: ListQuery,
  ) {
    const selection = {
      filter: { ...query, owner_id: actor.id },
      sort: sortOf(query, LATEST_FIRST),
    };
    return asPage(request, query, (window) => this.batches.outbound(actor, selection, window));
  }

  @Get('orders/outbound-batches/pending-approval')
  @AllowTo('decideOutbound')
  @Answers(
    approvalQueueResponse,
    "Batches that await approval, oldest first, each truck's together",
  )
  async pending(
    @CurrentActor() actor: Actor,
    @Req() request: Request,
    @ParsedQuery(batchListQuery.omit({ approval_status: true })) query: ListQuery,
  ) {
    const trucks = await this.batches.waitingTrucks();
    const selection: BatchSelection = {
      trucks,
      filter: { ...query, approval_status: [...(WORKFLOW.decideOutbound.batchFrom ?? [])] },
      sort: sortOf(query, ['outbound_at', 'ASC']),
    };
    const page = await asPage(request, query, (window) =>
      this.batches.outbound(actor, selection, window),
    );
    return { ...page, trucks };
  }

  @Get('orders/:id/inbound-batches')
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

  @Get('orders/:id/outbound-batches')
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
