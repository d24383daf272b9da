import { Module } from '@nestjs/common';
import { FilesModule } from '../files/files.module';
import { Duties } from './duties/duties';
import { OrderPresenter } from './present/order-presenter';
import { OpenOrders } from './read/open-orders';
import { OrderWriter } from './write/order-writer';

@Module({
  imports: [FilesModule],
  providers: [Duties, OpenOrders, OrderWriter, OrderPresenter],
  exports: [Duties, OpenOrders, OrderWriter, OrderPresenter, FilesModule],
})
export class OrderCoreModule {}
