import { Controller, Get, Req } from '@nestjs/common';
import type { Request } from 'express';
import {
  monthlyOrdersQuery,
  monthlyOrdersResponse,
  monthlyQuery,
  monthlyReportResponse,
  productionPlanResponse,
} from '@contract';
import type { MonthlyOrders, MonthlyOrdersQuery, MonthlyQuery } from '@contract';
import { CurrentCustomerPipe } from '@api/customers/current-customer.pipe';
import { Allow } from '@api/platform/http/access';
import { asPage, askerOf } from '@api/platform/http/paging';
import { Answers, ParsedQuery } from '@api/platform/http/route-schemas';
import { CurrentActor } from '@api/users/actor';
import type { Actor } from '@api/users/actor';
import { MonthlyOrdersService } from './monthly-orders.service';
import { MonthlyService } from './monthly.service';
import { ProductionPlanService } from './production-plan.service';

@Controller('api/reports')
export class OverviewsController {
  constructor(
    private readonly monthly: MonthlyService,
    private readonly orders: MonthlyOrdersService,
    private readonly production: ProductionPlanService,
  ) {}

  @Get('production-plan')
  @Allow('reports.view', 'production.track')
  @Answers(
    productionPlanResponse,
    'What remains to be made, by week of the due date, type and stage',
  )
  productionPlan() {
    return this.production.plan();
  }

  @Get('monthly')
  @Allow('console.view')
  @Answers(monthlyReportResponse, 'How a month went, beside the eleven before it')
  monthlyReport(
    @Req() request: Request,
    @CurrentActor() actor: Actor,
    @ParsedQuery(monthlyQuery) query: MonthlyQuery,
  ) {
    return this.monthly.report(actor, query, askerOf(request));
  }

  @Get('monthly/orders')
  @Allow('console.view')
  @Answers(monthlyOrdersResponse, 'The orders that one figure of the monthly report counts')
  async monthlyOrders(
    @Req() request: Request,
    @CurrentActor() actor: Actor,
    @ParsedQuery(monthlyOrdersQuery, CurrentCustomerPipe) query: MonthlyOrdersQuery,
  ): Promise<MonthlyOrders> {
    const { shares, totals } = await this.orders.count(actor, query, askerOf(request));
    const page = await asPage(request, query, (window) => this.orders.page(shares, window));
    return { ...page, totals };
  }
}
