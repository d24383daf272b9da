import { Module } from '@nestjs/common';
import { OrderCoreModule } from '@api/order-core/order-core.module';
import { TodosModule } from '@api/todos/todos.module';
import { BatchListsController } from './batch-lists.controller';
import { BatchListsService } from './batch-lists.service';
import { BatchResourcesController } from './batch-resources.controller';
import { InboundController } from './inbound.controller';
import { InboundService } from './inbound.service';
import { OutboundController } from './outbound.controller';
import { OutboundService } from './outbound.service';

@Module({
  imports: [OrderCoreModule, TodosModule],
  controllers: [
    BatchListsController,
    BatchResourcesController,
    InboundController,
    OutboundController,
  ],
  providers: [BatchListsService, InboundService, OutboundService],
})
export class BatchesModule {}
