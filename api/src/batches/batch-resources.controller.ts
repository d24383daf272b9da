import { Controller, Get, Req } from '@nestjs/common';
import type { Request } from 'express';
import type { z } from 'zod';
import { outboundBatchResponse, outboundResourceQuery, outboundRowResponse } from '@contract';
import { SignedIn } from '@api/platform/http/access';
import { asRange } from '@api/platform/http/paging';
import { Answers, IdParam, ParsedQuery } from '@api/platform/http/route-schemas';
import { CurrentActor } from '@api/users/actor';
import type { Actor } from '@api/users/actor';
import { BatchListsService } from './batch-lists.service';

@Controller('api/resources')
@SignedIn()
export class BatchResourcesController {
  constructor(private readonly batches: BatchListsService) {}

  @Get('outbound-batches')
  @Answers(outboundRowResponse.array(), 'List outbound batches')
  listOutbound(
    @CurrentActor() actor: Actor,
    @Req() request: Request,
    @ParsedQuery(outboundResourceQuery) query: z.output<typeof outboundResourceQuery>,
  ) {
    return asRange(request, query, (window) => this.batches.outbound(actor, query, window));
  }

  @Get('outbound-batches/:id')
  @Answers(outboundBatchResponse, 'Read an outbound batch')
  getOutbound(@CurrentActor() actor: Actor, @IdParam() id: number) {
    return this.batches.oneOutbound(actor, id);
  }
}
