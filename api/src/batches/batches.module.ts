import { Module } from '@nestjs/common';
import { OrderCoreModule } from '../order-core/order-core.module';
import { BatchCorrectionsController } from './batch-corrections.controller';
import { BatchCorrectionsService } from './batch-corrections.service';
import { BatchListsController } from './batch-lists.controller';
import { BatchListsService } from './batch-lists.service';
import { BatchResourcesController } from './batch-resources.controller';
import { DoorsController } from './doors.controller';
import { DoorsService } from './doors.service';
import { InboundController } from './inbound.controller';
import { InboundService } from './inbound.service';
import { LabelsService } from './labels.service';
import { OutboundController } from './outbound.controller';
import { OutboundService } from './outbound.service';

@Module({
  imports: [OrderCoreModule],
  controllers: [
    BatchCorrectionsController,
    BatchListsController,
    BatchResourcesController,
    DoorsController,
    InboundController,
    OutboundController,
  ],
  providers: [
    BatchCorrectionsService,
    BatchListsService,
    DoorsService,
    InboundService,
    LabelsService,
    OutboundService,
  ],
})
export class BatchesModule {}
