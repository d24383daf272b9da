import { Body, Controller, Get, Post, Put } from '@nestjs/common';
import { amountInput, paymentInput, paymentReversalInput } from '@contract';
import { amountActionResponse, orderMoneyResponse, paymentActionResponse } from './earlier-answers';
import type { AmountInput, PaymentInput, PaymentReversalInput } from '@contract';
import { Allow } from '@api/platform/http/access';
import { Accepts, Answers, Creates, IdParam } from '@api/platform/http/route-schemas';
import { CurrentRequester } from '@api/users/requester';
import type { Requester } from '@api/users/requester';
import { OrderMoneyService } from './order-money.service';

@Controller('api/orders')
export class OrderMoneyController {
  constructor(private readonly money: OrderMoneyService) {}

  @Get(':id/money')
  @Allow('money.view')
  @Answers(orderMoneyResponse, "An order's amount and payments, with its customer's balance")
  read(@IdParam() id: number) {
    return this.money.read(id);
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
    return { message: '合同金额已保存', ...(await this.money.read(id)) };
  }

  @Post(':id/payments')
  @Allow('money.record')
  @Accepts(paymentInput)
  @Creates(paymentActionResponse, 'Record a payment, or a refund')
  async pay(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: PaymentInput,
  ) {
    const payment = await this.money.pay(actor, id, input);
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
