import { Body, Controller, Delete, Get, Post, Put, Req } from '@nestjs/common';
import type { Request } from 'express';
import {
  createCustomerInput,
  customerResourceQuery,
  customerResponse,
  updateCustomerInput,
} from '@contract';
import type { CreateCustomerInput, CustomerQuery, UpdateCustomerInput } from '@contract';
import { Allow, SignedIn } from '@api/platform/http/access';
import { asRange } from '@api/platform/http/paging';
import { Accepts, Answers, Creates, IdParam, ParsedQuery } from '@api/platform/http/route-schemas';
import { CurrentRequester } from '@api/users/requester';
import type { Requester } from '@api/users/requester';
import { CustomerReadsService } from './customer-reads.service';
import { CustomersService } from './customers.service';

@Controller('api/resources/customers')
export class CustomerResourceController {
  constructor(
    private readonly customers: CustomersService,
    private readonly reads: CustomerReadsService,
  ) {}

  @Get()
  @SignedIn()
  @Answers(customerResponse.array(), 'List customers')
  list(@Req() request: Request, @ParsedQuery(customerResourceQuery) query: CustomerQuery) {
    return asRange(request, query, (window) => this.reads.list(query, window));
  }

  @Get(':id')
  @SignedIn()
  @Answers(customerResponse, 'Read a customer')
  get(@IdParam() id: number) {
    return this.reads.get(id);
  }

  @Post()
  @Allow('orders.create')
  @Accepts(createCustomerInput)
  @Creates(customerResponse, 'Add a customer')
  create(@CurrentRequester() actor: Requester, @Body() input: CreateCustomerInput) {
    return this.customers.create(actor, input);
  }

  @Put(':id')
  @Allow('orders.create')
  @Accepts(updateCustomerInput)
  @Answers(customerResponse, 'Change a customer; a former name still leads to it')
  update(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: UpdateCustomerInput,
  ) {
    return this.customers.update(actor, id, input);
  }

  @Delete(':id')
  @Allow('system.manage')
  @Answers(customerResponse, 'Delete a customer that has no orders and no money')
  delete(@CurrentRequester() actor: Requester, @IdParam() id: number) {
    return this.customers.delete(actor, id);
  }
}
