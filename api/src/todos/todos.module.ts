import { Module } from '@nestjs/common';
import { OrderCoreModule } from '@api/order-core/order-core.module';
import { TodosController } from './todos.controller';
import { TodosService } from './todos.service';

@Module({
  imports: [OrderCoreModule],
  controllers: [TodosController],
  providers: [TodosService],
})
export class TodosModule {}
