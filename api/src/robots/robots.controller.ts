import { Body, Controller, Delete, Get, Post, Put, Req } from '@nestjs/common';
import type { Request } from 'express';
import {
  clearDroppedInput,
  createRobotInput,
  droppedMessageResponse,
  robotResourceQuery,
  robotResponse,
  updateRobotInput,
} from '@contract';
import type {
  ClearDroppedInput,
  CreateRobotInput,
  RobotResourceQuery,
  UpdateRobotInput,
} from '@contract';
import { Allow } from '@api/platform/http/access';
import { asRange } from '@api/platform/http/paging';
import { Accepts, Answers, Creates, IdParam, ParsedQuery } from '@api/platform/http/route-schemas';
import { siteOriginOf } from '@api/platform/http/site-origin';
import { selectFrom, pageOf } from '@api/platform/paged-lists';
import { CurrentRequester } from '@api/users/requester';
import type { Requester } from '@api/users/requester';
import { RobotsService } from './robots.service';

@Controller('api/resources/robots')
@Allow('system.manage')
export class RobotsController {
  constructor(private readonly robots: RobotsService) {}

  @Get()
  @Answers(robotResponse.array(), 'List group robots, each with its last result')
  async list(@Req() request: Request, @ParsedQuery(robotResourceQuery) query: RobotResourceQuery) {
    const robots = await selectFrom(await this.robots.list(), query, (robot) => [robot.name]);
    return asRange(request, query, (window) => pageOf(robots, window));
  }

  @Get(':id')
  @Answers(robotResponse, 'Read a group robot')
  get(@IdParam() id: number) {
    return this.robots.get(id);
  }

  @Post()
  @Accepts(createRobotInput)
  @Creates(robotResponse, 'Add a group robot')
  create(
    @CurrentRequester() actor: Requester,
    @Req() request: Request,
    @Body() input: CreateRobotInput,
  ) {
    return this.robots.create(actor, input, siteOriginOf(request));
  }

  @Put(':id')
  @Accepts(updateRobotInput)
  @Answers(robotResponse, 'Edit a group robot, or switch it on or off')
  update(
    @CurrentRequester() actor: Requester,
    @Req() request: Request,
    @IdParam() id: number,
    @Body() input: UpdateRobotInput,
  ) {
    return this.robots.update(actor, id, input, siteOriginOf(request));
  }

  @Delete(':id')
  @Answers(robotResponse, 'Delete a group robot and its waiting messages')
  remove(@CurrentRequester() actor: Requester, @IdParam() id: number) {
    return this.robots.remove(actor, id);
  }

  @Get(':id/dropped')
  @Answers(droppedMessageResponse.array(), 'List the newest 200 messages that were given up')
  dropped(@IdParam() id: number) {
    return this.robots.dropped(id);
  }

  @Post(':id/dropped/clear')
  @Accepts(clearDroppedInput)
  @Answers(robotResponse, 'Clear the messages that were given up, through the one named')
  clearDropped(@IdParam() id: number, @Body() { through }: ClearDroppedInput) {
    return this.robots.clearDropped(id, through);
  }

  @Post(':id/test')
  @Answers(robotResponse, 'Send a test message; last_result tells how it went')
  test(@IdParam() id: number) {
    return this.robots.test(id);
  }
}
