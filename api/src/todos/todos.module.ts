import { Module } from '@nestjs/common';
import { MoneyModule } from '@api/money/money.module';
import { OrderCoreModule } from '@api/order-core/order-core.module';
import { TodosController } from './todos.controller';
import { TodosService } from './todos.service';
import { WaitingTodos } from './waiting-todos';

@Module({
  imports: [OrderCoreModule, MoneyModule],
  controllers: [TodosController],
  providers: [WaitingTodos, TodosService],
  exports: [WaitingTodos],
})
export class TodosModule {}
