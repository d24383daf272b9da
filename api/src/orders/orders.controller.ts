import { Body, Controller, Delete, Post, Put } from '@nestjs/common';
import {
  amendOrderInput,
  createOrderInput,
  orderActionResponse,
  resubmitOrderInput,
} from '@contract';
import type { AmendOrderInput, CreateOrderInput, ResubmitOrderInput } from '@contract';
import { UploadedForm } from '@api/files/body.interceptor';
import type { Uploads } from '@api/files/upload';
import { AllowTo } from '@api/order-core/access';
import { OrderPresenter } from '@api/order-core/present/order-presenter';
import { Allow } from '@api/platform/http/access';
import { Accepts, Answers, Creates, IdParam } from '@api/platform/http/route-schemas';
import { CurrentRequester } from '@api/users/requester';
import type { Requester } from '@api/users/requester';
import { OrdersService } from './orders.service';

@Controller('api/orders')
export class OrdersController {
  constructor(
    private readonly orders: OrdersService,
    private readonly present: OrderPresenter,
  ) {}

  @Post('new')
  @Allow('orders.create')
  @Accepts(createOrderInput, 'order_file', 'sales_file')
  @Creates(orderActionResponse, 'Create an order')
  async create(
    @CurrentRequester() actor: Requester,
    @Body() input: CreateOrderInput,
    @UploadedForm() uploads: Uploads,
  ) {
    return this.present.order(
      actor,
      '订单创建成功！',
      await this.orders.create(actor, input, uploads),
    );
  }

  @Put(':id/resubmit')
  @AllowTo('resubmit')
  @Accepts(resubmitOrderInput, 'order_file', 'sales_file')
  @Answers(orderActionResponse, 'Correct a rejected order and send it to review again')
  async resubmit(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: ResubmitOrderInput,
    @UploadedForm() uploads: Uploads,
  ) {
    const outcome = await this.orders.resubmit(actor, id, input, uploads);
    return this.present.order(actor, '订单已成功重新提交！', outcome);
  }

  @Delete(':id/delete')
  @AllowTo('delete')
  @Answers(orderActionResponse, 'Hide an order and write off its stock')
  async delete(@CurrentRequester() actor: Requester, @IdParam() id: number) {
    return this.present.order(actor, '订单删除成功', await this.orders.delete(actor, id));
  }

  @Put(':id/amend')
  @AllowTo('amend')
  @Accepts(amendOrderInput, 'order_file', 'sales_file')
  @Answers(orderActionResponse, "Change an order's details or items")
  async amend(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: AmendOrderInput,
    @UploadedForm() uploads: Uploads,
  ) {
    return this.present.order(
      actor,
      '订单已修改',
      await this.orders.amend(actor, id, input, uploads),
    );
  }
}
