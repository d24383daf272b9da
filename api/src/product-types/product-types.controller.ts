import { Body, Controller, Delete, Get, Post, Put, Req } from '@nestjs/common';
import type { Request } from 'express';
import type { z } from 'zod';
import {
  createProductTypeInput,
  pageQuery,
  pageResponse,
  productTypeResourceQuery,
  productTypeResponse,
  updateProductTypeInput,
} from '@contract';
import type { CreateProductTypeInput, PageQuery, UpdateProductTypeInput } from '@contract';
import { Allow, SignedIn } from '@api/platform/http/access';
import { asPage, asRange } from '@api/platform/http/paging';
import { Accepts, Answers, Creates, IdParam, ParsedQuery } from '@api/platform/http/route-schemas';
import { selectFrom, pageOf } from '@api/platform/paged-lists';
import { CurrentRequester } from '@api/users/requester';
import type { Requester } from '@api/users/requester';
import { ProductTypesService } from './product-types.service';

@Controller('api')
export class ProductTypesController {
  constructor(private readonly types: ProductTypesService) {}

  @Get('orders/product-types')
  @SignedIn()
  @Answers(pageResponse(productTypeResponse), 'The product types that a new order may choose')
  async choices(@Req() request: Request, @ParsedQuery(pageQuery) query: PageQuery) {
    const active = (await this.types.list()).filter((type) => type.is_active);
    return asPage(request, query, (window) => pageOf(active, window));
  }

  @Get('resources/product-types')
  @SignedIn()
  @Answers(productTypeResponse.array(), 'List product types, retired ones included')
  async list(
    @Req() request: Request,
    @ParsedQuery(productTypeResourceQuery) query: z.output<typeof productTypeResourceQuery>,
  ) {
    const types = await selectFrom(await this.types.list(), query, (type) => [
      type.name,
      type.display_name,
    ]);
    return asRange(request, query, (window) => pageOf(types, window));
  }

  @Get('resources/product-types/:id')
  @SignedIn()
  @Answers(productTypeResponse, 'Read a product type')
  get(@IdParam() id: number) {
    return this.types.get(id);
  }

  @Post('resources/product-types')
  @Allow('system.manage')
  @Accepts(createProductTypeInput)
  @Creates(productTypeResponse, 'Add a product type')
  create(@CurrentRequester() actor: Requester, @Body() input: CreateProductTypeInput) {
    return this.types.create(actor, input);
  }

  @Put('resources/product-types/:id')
  @Allow('system.manage')
  @Accepts(updateProductTypeInput)
  @Answers(productTypeResponse, 'Rename, retire or bring back a product type')
  update(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: UpdateProductTypeInput,
  ) {
    return this.types.update(actor, id, input);
  }

  @Delete('resources/product-types/:id')
  @Allow('system.manage')
  @Answers(productTypeResponse, 'Retire a product type; old orders keep it')
  retire(@CurrentRequester() actor: Requester, @IdParam() id: number) {
    return this.types.update(actor, id, { is_active: false });
  }
}
