import { Controller, Get, Req } from '@nestjs/common';
import type { Request } from 'express';
import {
  balanceQuery,
  balancesResponse,
  bankAccountsResponse,
  orderFiguresQuery,
  ordersFiguresResponse,
  receiptReportQuery,
  receiptReportResponse,
  moneyInUseResponse,
  statementQuery,
  statementResponse,
} from '@contract';
import type {
  BalanceQuery,
  Balances,
  OrderFiguresQuery,
  ReceiptReport,
  ReceiptReportQuery,
  StatementQuery,
} from '@contract';
import { CurrentCustomerPipe } from '@api/customers/current-customer.pipe';
import { Allow } from '@api/platform/http/access';
import { asPage, askerOf } from '@api/platform/http/paging';
import { Answers, IdParam, ParsedQuery } from '@api/platform/http/route-schemas';
import { CurrentRequester } from '@api/users/requester';
import type { Requester } from '@api/users/requester';
import { BalancesService } from './balances.service';
import { MoneyReadsService } from './money-reads.service';
import { ReceiptsService } from './receipts.service';
import { StatementService } from './statement.service';

@Controller('api')
@Allow('money.view')
export class MoneyReportsController {
  constructor(
    private readonly balances: BalancesService,
    private readonly statements: StatementService,
    private readonly receipts: ReceiptsService,
    private readonly reads: MoneyReadsService,
  ) {}

  @Get('money/in-use')
  @Answers(moneyInUseResponse, 'Whether any money has been entered')
  async inUse() {
    return { in_use: await this.balances.isInUse() };
  }

  @Get('money/accounts')
  @Answers(bankAccountsResponse, 'The bank accounts that receipts have named, the last used first')
  async accounts(@Req() request: Request) {
    return { accounts: await this.receipts.accounts(askerOf(request)) };
  }

  @Get('money/orders')
  @Answers(ordersFiguresResponse, 'The amount, paid and due of each of some orders')
  async ofOrders(@ParsedQuery(orderFiguresQuery) { id = [] }: OrderFiguresQuery) {
    return { results: await this.reads.ofOrders(id) };
  }

  @Get('reports/receipts')
  @Answers(receiptReportResponse, "A period's receipts and refunds, as a bank lists them")
  async receiptReport(
    @Req() request: Request,
    @CurrentRequester() actor: Requester,
    @ParsedQuery(receiptReportQuery, CurrentCustomerPipe) query: ReceiptReportQuery,
  ): Promise<ReceiptReport> {
    const { page, ...summary } = await this.receipts.report(actor, query, askerOf(request));
    return { ...(await asPage(request, query, page)), ...summary };
  }

  @Get('reports/balances')
  @Answers(balancesResponse, 'Customers by what is due, with their last payment')
  async list(
    @Req() request: Request,
    @ParsedQuery(balanceQuery) query: BalanceQuery,
  ): Promise<Balances> {
    const { page, totals } = await this.balances.find(query, askerOf(request));
    return { ...(await asPage(request, query, page)), totals };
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
