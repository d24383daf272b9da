import { Module } from '@nestjs/common';
import { OrderCoreModule } from '@api/order-core/order-core.module';
import { BatchCorrectionsController } from '@api/corrections/batch-corrections.controller';
import { BatchCorrectionsService } from '@api/corrections/batch-corrections.service';
import { BatchListsController } from './batch-lists.controller';
import { BatchListsService } from './batch-lists.service';
import { BatchResourcesController } from './batch-resources.controller';
import { DoorsController } from '@api/doors/doors.controller';
import { DoorsService } from '@api/doors/doors.service';
import { InboundController } from './inbound.controller';
import { InboundService } from './inbound.service';
import { LabelsService } from '@api/labels/labels.service';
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
