import { setTimeout as pause } from 'node:timers/promises';
import { Controller, Get } from '@nestjs/common';
import { z } from 'zod';
import { Database } from '../database/database';
import { Refusal } from '../refusal';
import { Public } from './access';
import { HoldsNoConnection } from './consistent-answers';
import { openApiDocument } from './openapi';
import { RouteList } from './route-list';
import { Answers } from './route-schemas';

/** A database that has frozen does not fail a query; it never answers. */
const HEALTH_DEADLINE_MS = 4000;

@Controller('api')
@Public()
export class SystemController {
  private document?: object;

  constructor(
    private readonly database: Database,
    private readonly routes: RouteList,
  ) {}

  @Get('health')
  @HoldsNoConnection()
  @Answers(z.object({ status: z.literal('ok') }), 'Whether the database answers')
  async health() {
    const answer = this.database.read.query<unknown>('SELECT 1 FROM roles LIMIT 1');
    const deadline = pause(HEALTH_DEADLINE_MS, false, { ref: false });
    if (!(await Promise.race([answer.catch(() => false), deadline]))) {
      throw new Refusal('unavailable', '数据库暂时无法访问');
    }
    return { status: 'ok' };
  }

  @Get('openapi.json')
  @Answers(z.looseObject({}), 'This document')
  openApi() {
    return (this.document ??= openApiDocument(this.routes.all()));
  }
}
