import { Body, Controller, Get, Post, Put, Req } from '@nestjs/common';
import type { Request } from 'express';
import {
  allocationsInput,
  customerMoneyActionResponse,
  customerMoneyResponse,
  customerReceiptsResponse,
  openingBalanceInput,
  pageQuery,
  paymentReversalInput,
  receiptActionResponse,
  receiptInput,
} from '@contract';
import type {
  AllocationsInput,
  OpeningBalanceInput,
  PageQuery,
  PaymentReversalInput,
  ReceiptInput,
} from '@contract';
import { UploadedForm } from '@api/files/body.interceptor';
import type { Uploads } from '@api/files/upload';
import { Allow } from '@api/platform/http/access';
import { asPage } from '@api/platform/http/paging';
import { Accepts, Answers, Creates, IdParam, ParsedQuery } from '@api/platform/http/route-schemas';
import { CurrentRequester } from '@api/users/requester';
import type { Requester } from '@api/users/requester';
import { CustomerMoneyService } from './customer-money.service';
import { MoneyReadsService } from './money-reads.service';
import { ReceiptsService } from './receipts.service';

@Controller('api/customers')
export class CustomerMoneyController {
  constructor(
    private readonly money: CustomerMoneyService,
    private readonly reads: MoneyReadsService,
    private readonly receipts: ReceiptsService,
  ) {}

  @Get(':id/money')
  @Allow('money.view')
  @Answers(customerMoneyResponse, "A customer's balance, credit and due, with its unpaid orders")
  read(@IdParam() id: number) {
    return this.reads.ofCustomer(id);
  }

  @Get(':id/receipts')
  @Allow('money.view')
  @Answers(customerReceiptsResponse, 'All that a customer has paid, the newest first')
  list(
    @Req() request: Request,
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @ParsedQuery(pageQuery) query: PageQuery,
  ) {
    return asPage(request, query, (window) => this.receipts.ofCustomer(actor, id, window));
  }

  @Post(':id/receipts')
  @Allow('money.record')
  @Accepts(receiptInput, 'slip')
  @Creates(receiptActionResponse, 'Record a receipt with its allocations, or a refund of credit')
  async receive(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: ReceiptInput,
    @UploadedForm() { slip }: Uploads,
  ) {
    const receipt = await this.receipts.one(
      actor,
      await this.money.receive(actor, id, input, slip),
    );
    return { message: `${receipt.label}已登记`, receipt };
  }

  @Post('receipts/:id/reverse')
  @Allow('money.record')
  @Accepts(paymentReversalInput)
  @Answers(receiptActionResponse, 'Void a receipt with its allocations')
  async reverse(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() { reason }: PaymentReversalInput,
  ) {
    await this.money.reverse(actor, id, reason);
    return { message: '已红冲', receipt: await this.receipts.one(actor, id) };
  }

  @Post(':id/allocations')
  @Allow('money.record')
  @Accepts(allocationsInput)
  @Answers(customerMoneyActionResponse, 'Move credit onto orders, or back from them')
  async allocate(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: AllocationsInput,
  ) {
    await this.money.allocate(actor, id, input);
    return { message: '分配已保存', ...(await this.reads.ofCustomer(id)) };
  }

  @Put(':id/opening-balance')
  @Allow('money.record')
  @Accepts(openingBalanceInput)
  @Answers(customerMoneyActionResponse, 'Enter or change what a customer owed at the start')
  async setOpeningBalance(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: OpeningBalanceInput,
  ) {
    await this.money.setOpeningBalance(actor, id, input);
    return { message: '期初欠款已保存', ...(await this.reads.ofCustomer(id)) };
  }
}
