import { Body, Controller, Get, Post, Put } from '@nestjs/common';
import {
  amountActionResponse,
  amountInput,
  orderMoneyResponse,
  paymentActionResponse,
  paymentInput,
  paymentReversalInput,
  termsInput,
} from '@contract';
import type { AmountInput, PaymentInput, PaymentReversalInput, TermsInput } from '@contract';
import { UploadedForm } from '@api/files/body.interceptor';
import type { Uploads } from '@api/files/upload';
import { Allow } from '@api/platform/http/access';
import { Accepts, Answers, Creates, IdParam } from '@api/platform/http/route-schemas';
import { CurrentRequester } from '@api/users/requester';
import type { Requester } from '@api/users/requester';
import { MoneyReadsService } from './money-reads.service';
import { OrderMoneyService } from './order-money.service';

@Controller('api/orders')
export class OrderMoneyController {
  constructor(
    private readonly money: OrderMoneyService,
    private readonly reads: MoneyReadsService,
  ) {}

  @Get(':id/money')
  @Allow('money.view')
  @Answers(orderMoneyResponse, "An order's amount, terms and payments, with its customer's balance")
  read(@CurrentRequester() actor: Requester, @IdParam() id: number) {
    return this.reads.ofOrder(actor, id);
  }

  @Put(':id/amount')
  @Allow('money.view')
  @Accepts(amountInput)
  @Answers(amountActionResponse, 'Enter or change the contract amount')
  async setAmount(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: AmountInput,
  ) {
    await this.money.setAmount(actor, id, input);
    return { message: '合同金额已保存', ...(await this.reads.ofOrder(actor, id)) };
  }

  @Put(':id/terms')
  @Allow('money.view')
  @Accepts(termsInput)
  @Answers(amountActionResponse, 'Set or clear the payment terms')
  async setTerms(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: TermsInput,
  ) {
    await this.money.setTerms(actor, id, input);
    return { message: '付款条件已保存', ...(await this.reads.ofOrder(actor, id)) };
  }

  @Post(':id/payments')
  @Allow('money.record')
  @Accepts(paymentInput, 'slip')
  @Creates(paymentActionResponse, 'Record a payment, or a refund')
  async pay(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: PaymentInput,
    @UploadedForm() { slip }: Uploads,
  ) {
    const payment = await this.money.pay(actor, id, input, slip);
    return { message: `${payment.label}已登记`, payment };
  }

  @Post('payments/:id/reverse')
  @Allow('money.record')
  @Accepts(paymentReversalInput)
  @Answers(paymentActionResponse, 'Void a payment by an opposite row, which is answered')
  async reverse(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() { reason }: PaymentReversalInput,
  ) {
    return { message: '已红冲', payment: await this.money.reverse(actor, id, reason) };
  }
}
