import { Module } from '@nestjs/common';
import { FilesModule } from '@api/files/files.module';
import { Duties } from '@api/todos/waiting-todos';
import { OrderPresenter } from './present/order-presenter';
import { OpenOrders } from './read/open-orders';
import { MoneyWriter } from '@api/money/money-writer';
import { OrderWriter } from './write/order-writer';

@Module({
  imports: [FilesModule],
  providers: [Duties, MoneyWriter, OpenOrders, OrderWriter, OrderPresenter],
  exports: [Duties, MoneyWriter, OpenOrders, OrderWriter, OrderPresenter, FilesModule],
})
export class OrderCoreModule {}
