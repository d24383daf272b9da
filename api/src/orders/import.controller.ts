import { Body, Controller, Post } from '@nestjs/common';
import { LIMITS, importInput, importResponse } from '../../contract';
import type { ImportInput } from '../../contract';
import { CurrentRequester } from '../order-core/requester';
import type { Requester } from '../order-core/requester';
import { Allow } from '../platform/http/access';
import { BodySchema, Creates } from '../platform/http/route-schemas';
import { ImportService } from './import.service';

@Controller('api/orders/import')
export class ImportController {
  constructor(private readonly orders: ImportService) {}

  @Post()
  @Allow('system.manage')
  @BodySchema({ schema: importInput, jsonBytes: LIMITS.importBytes })
  @Creates(importResponse, 'Import orders that are already in production, all or nothing')
  import(@CurrentRequester() actor: Requester, @Body() input: ImportInput) {
    return this.orders.import(actor, input);
  }
}
