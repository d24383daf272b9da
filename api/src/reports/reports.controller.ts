import { Controller, Get, Req } from '@nestjs/common';
import type { Request } from 'express';
import {
  decisionLogResponse,
  decisionQuery,
  ledgerQuery,
  ledgerResponse,
  movementResponse,
  pageResponse,
  stockQuery,
  stockReportResponse,
} from '@contract';
import type { DecisionQuery, Ledger, LedgerQuery, StockQuery } from '@contract';
import { CurrentCustomerPipe } from '@api/customers/current-customer.pipe';
import { Calendar } from '@api/platform/calendar';
import { Allow } from '@api/platform/http/access';
import { asPage, askerOf } from '@api/platform/http/paging';
import { Answers, ParsedQuery } from '@api/platform/http/route-schemas';
import { pageOf } from '@api/platform/paged-lists';
import { DecisionLogService } from './decision-log.service';
import { LedgerService } from './ledger.service';
import { StockReportService } from './stock-report.service';

@Controller('api')
@Allow('reports.view')
export class ReportsController {
  constructor(
    private readonly calendar: Calendar,
    private readonly decisions: DecisionLogService,
    private readonly ledger: LedgerService,
    private readonly stock: StockReportService,
  ) {}

  @Get('reports/stock-ledger')
  @Answers(ledgerResponse, 'The stock ledger of a period, by order and product type')
  async stockLedger(
    @Req() request: Request,
    @ParsedQuery(ledgerQuery, CurrentCustomerPipe) query: LedgerQuery,
  ): Promise<Ledger> {
    const period = this.calendar.period(query);
    const { totals, lines: total } = await this.ledger.totals(period, query, askerOf(request));
    const page = await asPage(request, query, async (window) => ({
      rows: await this.ledger.lines(period, query, window),
      total,
    }));
    return { ...page, from: period.from, to: period.to, totals };
  }

  @Get('reports/stock-movements')
  @Answers(pageResponse(movementResponse), 'The movements behind the ledger, oldest first')
  movements(
    @Req() request: Request,
    @ParsedQuery(ledgerQuery, CurrentCustomerPipe) query: LedgerQuery,
  ) {
    return asPage(request, query, (window) =>
      this.ledger.movements(this.calendar.period(query), query, window),
    );
  }

  @Get('reports/decision-log')
  @Answers(decisionLogResponse, 'Every decision on an outbound batch, latest first')
  async decisionLog(
    @Req() request: Request,
    @ParsedQuery(decisionQuery, CurrentCustomerPipe) query: DecisionQuery,
  ) {
    const period = this.calendar.period(query);
    const { totals, decisions: total } = await this.decisions.totals(
      period,
      query,
      askerOf(request),
    );
    const page = await asPage(request, query, async (window) => ({
      rows: await this.decisions.list(period, query, window),
      total,
    }));
    return { ...page, totals };
  }

  @Get('reports/stock-on-hand')
  @Answers(stockReportResponse, 'Stock on hand with its age, and what is still owed')
  async stockOnHand(
    @Req() request: Request,
    @ParsedQuery(stockQuery, CurrentCustomerPipe) query: StockQuery,
  ) {
    const { lines, totals } = await this.stock.report(query);
    return { ...(await asPage(request, query, (window) => pageOf(lines, window))), totals };
  }
}
