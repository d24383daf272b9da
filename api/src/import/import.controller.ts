import { Body, Controller, Post, Req } from '@nestjs/common';
import type { Request } from 'express';
import { LIMITS, importInput, importOutline, importResponse } from '@contract';
import type { ImportInput } from '@contract';
import { Allow } from '@api/platform/http/access';
import { BodySchema, Creates } from '@api/platform/http/route-schemas';
import { CurrentRequester } from '@api/users/requester';
import type { Requester } from '@api/users/requester';
import { ImportService } from './import.service';

@Controller('api/orders/import')
export class ImportController {
  constructor(private readonly orders: ImportService) {}

  @Post()
  @Allow('system.manage')
  @BodySchema({ schema: importInput, outline: importOutline, jsonBytes: LIMITS.importBytes })
  @Creates(importResponse, 'Import orders that are already in production, all or nothing')
  import(
    @CurrentRequester() actor: Requester,
    @Body() input: ImportInput,
    @Req() request: Request,
  ) {
    // The connection is silent until the last order is stored, and must not count as stalled.
    request.setTimeout(LIMITS.importMs);
    return this.orders.import(actor, input);
  }
}
