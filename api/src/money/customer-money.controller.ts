import { Controller, Get, Req } from '@nestjs/common';
import type { Request } from 'express';
import { balanceQuery, statementQuery } from '@contract';
import { balancesResponse, moneyInUseResponse, statementResponse } from './earlier-answers';
import type { BalanceQuery, StatementQuery } from '@contract';
import type { Balances } from './earlier-answers';
import { Allow } from '@api/platform/http/access';
import { asPage, askerOf } from '@api/platform/http/paging';
import { Answers, IdParam, ParsedQuery } from '@api/platform/http/route-schemas';
import { BalancesService } from './balances.service';
import { StatementService } from './statement.service';

@Controller('api')
@Allow('money.view')
export class CustomerMoneyController {
  constructor(
    private readonly balances: BalancesService,
    private readonly statements: StatementService,
  ) {}

  @Get('money/in-use')
  @Answers(moneyInUseResponse, 'Whether any order has an amount or a payment')
  async inUse() {
    return { in_use: await this.balances.isInUse() };
  }

  @Get('reports/balances')
  @Answers(balancesResponse, 'Customers by what is unpaid, with their last payment')
  async list(
    @Req() request: Request,
    @ParsedQuery(balanceQuery) query: BalanceQuery,
  ): Promise<Balances> {
    const { customers, totals } = await this.balances.find(query, askerOf(request));
    const page = await asPage(request, query, (window) => this.balances.page(customers, window));
    return { ...page, totals };
  }

  @Get('customers/none/statement')
  @Answers(statementResponse, 'The statement of the orders that have no customer')
  statementOfNone(@Req() request: Request, @ParsedQuery(statementQuery) query: StatementQuery) {
    return this.statements.of(null, query, askerOf(request));
  }

  @Get('customers/:id/statement')
  @Answers(statementResponse, "A customer's statement for a period")
  statement(
    @Req() request: Request,
    @IdParam() id: number,
    @ParsedQuery(statementQuery) query: StatementQuery,
  ) {
    return this.statements.of(id, query, askerOf(request));
  }
}
