import { Module } from '@nestjs/common';
import { OrderCoreModule } from '../order-core/order-core.module';
import { BatchCorrectionsController } from './batch-corrections.controller';
import { BatchCorrectionsService } from './batch-corrections.service';
import { BatchListsController } from './batch-lists.controller';
import { BatchListsService } from './batch-lists.service';
import { BatchResourcesController } from './batch-resources.controller';
import { InboundController } from './inbound.controller';
import { InboundService } from './inbound.service';
import { OutboundController } from './outbound.controller';
import { OutboundService } from './outbound.service';

@Module({
  imports: [OrderCoreModule],
  controllers: [
    BatchCorrectionsController,
    BatchListsController,
    BatchResourcesController,
    InboundController,
    OutboundController,
  ],
  providers: [BatchCorrectionsService, BatchListsService, InboundService, OutboundService],
})
export class BatchesModule {}
