import { Controller, Get, Req } from '@nestjs/common';
import type { Request } from 'express';
import { monthlyQuery, monthlyReportResponse, productionPlanResponse } from '../../contract';
import type { MonthlyQuery } from '../../contract';
import { Allow } from '../platform/http/access';
import { askerOf } from '../platform/http/paging';
import { Answers, ParsedQuery } from '../platform/http/route-schemas';
import { CurrentActor } from '../users/actor';
import type { Actor } from '../users/actor';
import { MonthlyService } from './monthly.service';
import { ProductionPlanService } from './production-plan.service';

@Controller('api/reports')
export class OverviewsController {
  constructor(
    private readonly monthly: MonthlyService,
    private readonly production: ProductionPlanService,
  ) {}

  @Get('production-plan')
  @Allow('reports.view')
  @Answers(productionPlanResponse, 'What remains to be made, by week of the due date and by type')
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
}
