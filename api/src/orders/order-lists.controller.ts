import { Controller, Get, Req } from '@nestjs/common';
import type { Request } from 'express';
import {
  orderQueueQuery,
  orderRowResponse,
  pageQuery,
  pageResponse,
  personResponse,
  suggestionQuery,
  suggestionResponse,
} from '@contract';
import type { OrderFilter, OrderQueueQuery as ListQuery, PageQuery } from '@contract';
import { AllowTo } from '@api/order-core/access';
import { SignedIn } from '@api/platform/http/access';
import { asPage } from '@api/platform/http/paging';
import { Answers, ParsedQuery } from '@api/platform/http/route-schemas';
import { pageOf, sortOf } from '@api/platform/paged-lists';
import { CurrentActor } from '@api/users/actor';
import type { Actor } from '@api/users/actor';
import { OrderListsService } from './order-lists.service';
import { OrderSearch } from './order-search';
import { NEWEST_FIRST, OLDEST_FIRST, UNFINISHED_FIRST } from './order-sorts.queries';
import { loadSummaries } from './order-summaries';
import { loadQueueRows } from './queue-rows';

type SignedInRequest = Request & { user: Actor };

const Lists = (summary: string) => Answers(pageResponse(orderRowResponse), summary);
const Filter = () => ParsedQuery(orderQueueQuery);

const isQueue = ({ queue, duty, changed }: OrderFilter) => queue ?? changed ?? duty?.length;

@Controller('api/orders')
@SignedIn()
export class OrderListsController {
  constructor(
    private readonly orders: OrderListsService,
    private readonly search: OrderSearch,
  ) {}

  @Get('all')
  @Lists('List orders, newest first')
  all(@Req() request: SignedInRequest, @Filter() query: ListQuery) {
    return this.page(request, query, {});
  }

  @Get('paginated')
  @Lists('The same list as all')
  paginated(@Req() request: SignedInRequest, @Filter() query: ListQuery) {
    return this.all(request, query);
  }

  @Get('my')
  @Lists('List the orders that you created')
  mine(@CurrentActor() actor: Actor, @Req() request: SignedInRequest, @Filter() query: ListQuery) {
    return this.page(request, query, { user_id: actor.id });
  }

  @Get('pending')
  @AllowTo('reviewTechnical')
  @Lists('Orders that await technical review, oldest first')
  pending(@Req() request: SignedInRequest, @Filter() query: ListQuery) {
    return this.page(request, query, { queue: 'pending' }, OLDEST_FIRST);
  }

  @Get('order-placement-pending')
  @AllowTo('reviewPlacement')
  @Lists('Orders that await placement review, oldest first')
  placementPending(@Req() request: SignedInRequest, @Filter() query: ListQuery) {
    return this.page(request, query, { queue: 'order-placement-pending' }, OLDEST_FIRST);
  }

  @Get('technically-approved')
  @AllowTo('uploadProductionSheet')
  @Lists('Orders between technical approval and the production sheet, oldest first')
  technicallyApproved(@Req() request: SignedInRequest, @Filter() query: ListQuery) {
    return this.page(request, query, { queue: 'technically-approved' }, OLDEST_FIRST);
  }

  @Get('warehouse-orders')
  @AllowTo('recordInbound', 'requestOutbound')
  @Lists('Orders from ready for production on, unfinished ones first')
  warehouse(@Req() request: SignedInRequest, @Filter() query: ListQuery) {
    // A cancelled order has left the queue, but its warning must still be found here.
    const asksForWarnings = query.changed || query.duty?.join() === 'acknowledgeChange';
    const own: OrderFilter = asksForWarnings ? {} : { queue: 'warehouse-orders' };
    return this.page(request, query, own, UNFINISHED_FIRST);
  }

  @Get('suggestions')
  @Answers(pageResponse(suggestionResponse), 'Complete a search text')
  suggestions(@Req() request: Request, @ParsedQuery(suggestionQuery) query: OrderFilter) {
    return asPage(request, {}, async (window) =>
      pageOf(await this.search.suggest(query, window), window),
    );
  }

  @Get('creators')
  @Answers(pageResponse(personResponse), 'Everyone who has created an order')
  creators(@Req() request: Request, @ParsedQuery(pageQuery) query: PageQuery) {
    return asPage(request, query, async (window) => pageOf(await this.search.creators(), window));
  }

  private page(request: SignedInRequest, query: ListQuery, own: OrderFilter, sort = NEWEST_FIRST) {
    const filters = [own, query];
    const shortRows = filters.some(isQueue) ? loadQueueRows : loadSummaries;
    return asPage(request, query, (window) =>
      this.orders.list(request.user, filters, sortOf(query, sort), window, shortRows),
    );
  }
}
