import { Body, Controller, Delete, Get, Post, Put, Req } from '@nestjs/common';
import type { Request } from 'express';
import type { z } from 'zod';
import { createStageInput, stageResourceQuery, stageResponse, updateStageInput } from '@contract';
import type { CreateStageInput, UpdateStageInput } from '@contract';
import { Allow, SignedIn } from '@api/platform/http/access';
import { asRange } from '@api/platform/http/paging';
import { Accepts, Answers, Creates, IdParam, ParsedQuery } from '@api/platform/http/route-schemas';
import { pageOf, selectFrom } from '@api/platform/paged-lists';
import { CurrentRequester } from '@api/users/requester';
import type { Requester } from '@api/users/requester';
import { StagesService } from './stages.service';

@Controller('api/resources/stages')
export class StagesController {
  constructor(private readonly stages: StagesService) {}

  @Get()
  @SignedIn()
  @Answers(stageResponse.array(), "List the workshop's stages in order, retired ones included")
  async list(
    @Req() request: Request,
    @ParsedQuery(stageResourceQuery) query: z.output<typeof stageResourceQuery>,
  ) {
    const stages = await selectFrom(await this.stages.list(), query, ({ name }) => [name]);
    return asRange(request, query, (window) => pageOf(stages, window));
  }

  @Get(':id')
  @SignedIn()
  @Answers(stageResponse, 'Read a stage')
  get(@IdParam() id: number) {
    return this.stages.get(id);
  }

  @Post()
  @Allow('system.manage')
  @Accepts(createStageInput)
  @Creates(stageResponse, 'Add a stage')
  create(@CurrentRequester() actor: Requester, @Body() input: CreateStageInput) {
    return this.stages.create(actor, input);
  }

  @Put(':id')
  @Allow('system.manage')
  @Accepts(updateStageInput)
  @Answers(stageResponse, 'Rename, move, retire or bring back a stage')
  update(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: UpdateStageInput,
  ) {
    return this.stages.update(actor, id, input);
  }

  @Delete(':id')
  @Allow('system.manage')
  @Answers(stageResponse, 'Retire a stage; orders that stand at it stay there')
  retire(@CurrentRequester() actor: Requester, @IdParam() id: number) {
    return this.stages.update(actor, id, { is_active: false });
  }
}
