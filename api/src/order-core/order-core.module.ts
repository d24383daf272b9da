import { Module } from '@nestjs/common';
import { FilesModule } from '@api/files/files.module';
import { OrderPresenter } from './present/order-presenter';
import { OpenOrders } from './read/open-orders';
import { OrderWriter } from './write/order-writer';

@Module({
  imports: [FilesModule],
  providers: [OpenOrders, OrderWriter, OrderPresenter],
  exports: [OpenOrders, OrderWriter, OrderPresenter, FilesModule],
})
export class OrderCoreModule {}
