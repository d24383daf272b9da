import { Module } from '@nestjs/common';
import { FilesModule } from '../files/files.module';
import { Duties } from './duties/duties';
import { OrderPresenter } from './present/order-presenter';
import { OpenOrders } from './read/open-orders';
import { MoneyWriter } from './write/money-writer';
import { OrderWriter } from './write/order-writer';

@Module({
  imports: [FilesModule],
  providers: [Duties, MoneyWriter, OpenOrders, OrderWriter, OrderPresenter],
  exports: [Duties, MoneyWriter, OpenOrders, OrderWriter, OrderPresenter, FilesModule],
})
export class OrderCoreModule {}
