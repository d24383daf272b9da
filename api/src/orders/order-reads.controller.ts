import { Controller, Get, Req } from '@nestjs/common';
import type { Request } from 'express';
import type { z } from 'zod';
import {
  fieldEditResponse,
  orderEventResponse,
  orderResourceQuery,
  orderResponse,
  orderRowResponse,
  pageQuery,
  pageResponse,
  timelineQuery,
} from '@contract';
import type { PageQuery, TimelineQuery } from '@contract';
import { SignedIn } from '@api/platform/http/access';
import { asPage, asRange } from '@api/platform/http/paging';
import { Answers, IdParam, ParsedQuery } from '@api/platform/http/route-schemas';
import { CurrentActor } from '@api/users/actor';
import type { Actor } from '@api/users/actor';
import { OrderListsService } from './order-lists.service';
import { NEWEST_FIRST } from './order-sorts.queries';
import { TimelineService } from './timeline.service';

@Controller('api')
@SignedIn()
export class OrderReadsController {
  constructor(
    private readonly orders: OrderListsService,
    private readonly timeline: TimelineService,
  ) {}

  @Get('orders/:id')
  @Answers(orderResponse, 'Read an order')
  get(@CurrentActor() actor: Actor, @IdParam() id: number) {
    return this.orders.get(actor, id);
  }

  @Get('orders/:id/events')
  @Answers(pageResponse(orderEventResponse), "An order's timeline, oldest first")
  events(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Req() request: Request,
    @ParsedQuery(timelineQuery) query: TimelineQuery,
  ) {
    return asPage(request, query, (window) => this.timeline.of(actor, id, query, window));
  }

  @Get('orders/events/:id/lines')
  @Answers(pageResponse(fieldEditResponse), 'The door lines that an event touched')
  eventLines(
    @IdParam() id: number,
    @Req() request: Request,
    @ParsedQuery(pageQuery) query: PageQuery,
  ) {
    return asPage(request, query, (window) => this.timeline.linesOf(id, window));
  }

  @Get('resources/orders')
  @Answers(orderRowResponse.array(), 'List orders')
  listResource(
    @CurrentActor() actor: Actor,
    @Req() request: Request,
    @ParsedQuery(orderResourceQuery) query: z.output<typeof orderResourceQuery>,
  ) {
    const { filter = {}, sort = NEWEST_FIRST } = query;
    return asRange(request, query, (window) => this.orders.list(actor, [filter], sort, window));
  }

  @Get('resources/orders/:id')
  @Answers(orderResponse, 'Read an order')
  getResource(@CurrentActor() actor: Actor, @IdParam() id: number) {
    return this.orders.get(actor, id);
  }
}
