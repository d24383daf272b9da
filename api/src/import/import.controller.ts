import { Body, Controller, Get, Post, Req } from '@nestjs/common';
import type { Request } from 'express';
import { LIMITS, importInput, importProgressResponse, importResponse } from '@contract';
import type { ImportInput, ImportProgressResult } from '@contract';
import { Allow } from '@api/platform/http/access';
import { Answers, BodySchema, Creates } from '@api/platform/http/route-schemas';
import { CurrentRequester } from '@api/users/requester';
import type { Requester } from '@api/users/requester';
import { ImportService } from './import.service';
import { parseLists } from './parse-lists';
import { ImportRuns } from './progress';

@Controller('api')
export class ImportController {
  constructor(
    private readonly imports: ImportService,
    private readonly runs: ImportRuns,
  ) {}

  @Post('orders/import')
  @Allow('system.manage')
  @BodySchema({ schema: importInput, parse: parseLists, jsonBytes: LIMITS.importBytes })
  @Creates(importResponse, 'Import staff, customers, running orders and door lines, all or nothing')
  import(
    @CurrentRequester() actor: Requester,
    @Body() input: ImportInput,
    @Req() request: Request,
  ) {
    // The connection is silent until the last order is stored, and must not count as stalled.
    request.setTimeout(LIMITS.importMs);
    return input.dry_run ? this.imports.preview(actor, input) : this.imports.import(actor, input);
  }

  @Get('import/progress')
  @Allow('system.manage')
  @Answers(importProgressResponse, 'Say how far the import that you are running has come')
  progress(@CurrentRequester() actor: Requester): ImportProgressResult {
    return { progress: this.runs.progressOf(actor.id) };
  }
}
