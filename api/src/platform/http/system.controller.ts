import { Controller, Get } from '@nestjs/common';
import { z } from 'zod';
import { Database } from '../database/database';
import { Refusal } from '../refusal';
import { Public } from './access';
import { openApiDocument } from './openapi';
import { RouteList } from './route-list';
import { Answers } from './route-schemas';

@Controller('api')
@Public()
export class SystemController {
  private document?: object;

  constructor(
    private readonly database: Database,
    private readonly routes: RouteList,
  ) {}

  @Get('health')
  @Answers(z.object({ status: z.literal('ok') }), 'Whether the database answers')
  async health() {
    await this.database.read.query('SELECT 1 FROM roles LIMIT 1').catch(() => {
      throw new Refusal('unavailable', '数据库暂时无法访问');
    });
    return { status: 'ok' };
  }

  @Get('openapi.json')
  @Answers(z.looseObject({}), 'This document')
  openApi() {
    return (this.document ??= openApiDocument(this.routes.all()));
  }
}
